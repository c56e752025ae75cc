/** What the page and its worker say to each other. `publish/site/serving.py` is the other end. */

export type Traits = Record<string, unknown>;

/** The files that Python is made of, with their sizes, from `publish/site/runtime.py`. */
export interface Manifest {
  folder: string;
  sizes: Record<string, number>;
}

/** The first message. Every later one is the JSON of a `Call`. */
export interface Start {
  manifest: Manifest;
  /** The front page's own address, which links begin with. */
  site: string;
}

export interface Call {
  id: number;
  method: string;
  arguments: Record<string, unknown>;
}

/** A message of the Jupyter widget protocol. */
export interface Update {
  method: string;
  state?: Traits;
  content?: unknown;
}

export type Report =
  | { kind: "progress"; share: number; slow: boolean }
  | { kind: "ready" }
  | { kind: "failed"; downloading: boolean; reason: string }
  | { kind: "answer"; id: number; result?: unknown; refusal?: string }
  | { kind: "update"; model: string; data: Update };
