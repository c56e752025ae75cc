/** The page's Python: it loads in a worker, and holds the real widgets. */

import { useEffect, useState } from "preact/hooks";
import { StandIn } from "../shared/host/standIn";
import type { GoesOn } from "../shared/work/keeping";
import { isUnderWay } from "../shared/work/store";
import type { Call, Manifest, Report, Start, Traits, Update } from "./messages";
import { VIEWS } from "./routes";

export type State =
  | { is: "idle" | "ready" }
  | { is: "loading"; share: number; slow?: boolean }
  | { is: "failed"; downloading: boolean; reason: string };

/** Python's own words for why it would not do something. */
export class Refusal extends Error {}

/** A widget's model, whose other half is in Python. */
export class LiveModel extends StandIn {
  readonly id: string;
  readonly #tell: (data: object) => void;
  #unsent: Traits = {};
  /** How many of the view's changes to each trait Python has yet to see. */
  readonly #unseen = new Map<string, number>();

  constructor(id: string, traits: Traits, tell: (data: object) => void) {
    super(traits);
    this.id = id;
    this.#tell = tell;
  }

  override set(name: string, value: unknown): void {
    this.#unsent[name] = value;
    super.set(name, value);
  }

  override save_changes(): void {
    const state = this.#unsent;
    this.#unsent = {};
    for (const name in state) this.#unseen.set(name, (this.#unseen.get(name) ?? 0) + 1);
    this.#tell({ method: "update", state });
  }

  override send(content: unknown): void {
    this.#tell({ method: "custom", content });
  }

  /** The echo of a view's latest change undoes any update that crossed it on the way. */
  hear({ method, state = {}, content }: Update): void {
    if (method === "custom") {
      this.announce("msg:custom", content);
      return;
    }
    const isLatest = ([name, value]: [string, unknown]): boolean => {
      const left = (this.#unseen.get(name) ?? 1) - 1;
      this.#unseen.set(name, left);
      return left === 0 && JSON.stringify(value) !== JSON.stringify(this.get(name));
    };
    const echo = method === "echo_update";
    this.change(echo ? Object.fromEntries(Object.entries(state).filter(isLatest)) : state);
  }
}

export class Python {
  state: State = { is: "idle" };
  readonly #start: Start;
  readonly #script: string;
  readonly #watchers = new Set<(state: State) => void>();
  readonly #models = new Map<string, LiveModel>();
  readonly #calls = new Map<number, (report: Report & { kind: "answer" }) => void>();
  #worker: Worker | undefined;
  #count = 0;

  constructor(script: string, { folder, sizes }: Manifest, site: string) {
    this.#script = script;
    this.#start = { manifest: { folder: new URL(folder, site).href, sizes }, site };
  }

  /** Begin to load, or begin again after a failure. */
  start(): void {
    if (this.#worker) return;
    try {
      this.#worker = new Worker(this.#script, { type: "module" });
    } catch (error) {
      // Another site's frame may forbid it.
      this.#become({ is: "failed", downloading: true, reason: String(error) });
      return;
    }
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(data);
    // A script that could not be fetched comes with no message.
    this.#worker.onerror = ({ message }) =>
      this.#hear({ kind: "failed", downloading: !message, reason: message ?? "" });
    this.#worker.postMessage(this.#start);
    this.#become({ is: "loading", share: 0 });
  }

  watch(watcher: (state: State) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Call a method of `serving.Page`. Python must be ready. */
  call<T>(method: string, args: Call["arguments"]): Promise<T> {
    const call: Call = { id: this.#count++, method, arguments: args };
    this.#worker?.postMessage(JSON.stringify(call));
    return new Promise((resolve, reject) =>
      this.#calls.set(call.id, ({ result, refusal }) =>
        refusal === undefined ? resolve(result as T) : reject(new Refusal(refusal)),
      ),
    );
  }

  /** Make a widget. */
  async show(what: string, text = ""): Promise<LiveModel> {
    const { model, traits } = await this.call<{ model: string; traits: Traits }>("show", {
      what,
      text,
    });
    const tell = (data: object): void => void this.call("tell", { model, data });
    // Someone who comes back to play wants a game, not the end of the last.
    const goesOn: GoesOn = VIEWS[what]?.section === "play" ? isUnderWay : () => true;
    const live = new LiveModel(model, { ...traits, _goes_on: goesOn }, tell);
    this.#models.set(model, live);
    return live;
  }

  close({ id }: LiveModel): void {
    if (this.#models.delete(id)) void this.call("close", { model: id });
  }

  #hear(report: Report): void {
    if (report.kind === "update") this.#models.get(report.model)?.hear(report.data);
    else if (report.kind === "progress") this.#become({ ...report, is: "loading" });
    else if (report.kind === "ready") this.#become({ is: "ready" });
    else if (report.kind === "answer") {
      this.#calls.get(report.id)?.(report);
      this.#calls.delete(report.id);
    } else {
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#models.clear();
      this.#calls.clear();
      this.#become({ is: "failed", downloading: report.downloading, reason: report.reason });
    }
  }

  #become(state: State): void {
    this.state = state;
    document.documentElement.dataset.python = state.is;
    for (const watcher of this.#watchers) watcher(state);
  }
}

export function usePython(python: Python): State {
  const [, setState] = useState(python.state);
  useEffect(() => {
    setState(python.state);
    return python.watch(setState);
  }, [python]);
  return python.state;
}
