/**
 * What Jupyter's own model knows about its kernel. anywidget 0.9 to 0.11 hand us only a stand-in
 * for that model, and other hosts have none, so every name in here may be missing.
 */

import type { AnyModel } from "@anywidget/types";

export type Model = Pick<AnyModel, "get" | "set" | "on" | "off" | "save_changes" | "send"> & {
  widget_manager?: unknown;
};

/** Why Python does not answer. A published page has "none". "silent": the host cannot tell. */
export type Trouble = "busy" | "cut off" | "gone" | "none" | "silent";

type Handler = (message: unknown) => Promise<void>;

interface JupyterModel {
  comm?: { on_msg?(handler: Handler): void; send?(data: object): void };
  comm_live?: boolean;
  _handle_comm_msg?: Handler;
}

interface Connection {
  status?: string;
  connectionStatus?: string;
  isDisposed?: boolean;
  disposed?: Record<"connect" | "disconnect", (listener: () => void) => void>;
  interrupt?(): Promise<void>;
}

interface Manager {
  kernel?: Connection | null;
  register_model?: unknown;
}

const managerOf = (model: Model): Manager | undefined => model.widget_manager as Manager;

/** Only a change event hands over the real model. A change undone inside it is never sent. */
function jupyterModel(model: Model): JupyterModel | undefined {
  if (!managerOf(model)?.register_model) return undefined;
  let found: JupyterModel | undefined;
  const take = (real?: JupyterModel): void => {
    found = real;
    model.set("_probe", undefined);
  };
  model.on("change:_probe", take);
  model.set("_probe", true);
  model.off("change:_probe", take);
  return found;
}

/**
 * anywidget 0.11 drops every message for a model whose script took over two seconds to load.
 * Such a model gets the handler of its base class, and asks Python for what it has missed.
 */
export async function hearHoweverLate(model: Model): Promise<void> {
  const real = jupyterModel(model);
  try {
    await real?._handle_comm_msg?.({ content: { data: {} } });
  } catch {
    const base: JupyterModel | null = Object.getPrototypeOf(Object.getPrototypeOf(real));
    if (!base?._handle_comm_msg) return;
    real?.comm?.on_msg?.(base._handle_comm_msg.bind(real));
    real?.comm?.send?.({ method: "request_state" });
  }
}

/** The kernel that a view was drawn from. A later one knows nothing of its widget. */
export class KernelWatch {
  readonly #model: JupyterModel | undefined;
  readonly #kernel: Connection | null | undefined;
  readonly #onEnd: () => void;
  readonly #isPublished: boolean;

  constructor(model: Model, onEnd: () => void) {
    this.#model = jupyterModel(model);
    this.#kernel = this.#model && managerOf(model)?.kernel;
    // The model was made from saved state, by a page that knows nothing of kernels.
    this.#isPublished =
      !!this.#model && !this.#model.comm && !("kernel" in (managerOf(model) ?? {}));
    this.#onEnd = onEnd;
    this.#kernel?.disposed?.connect(onEnd);
  }

  /** What to blame, if an answer is late. */
  get trouble(): Trouble {
    if (this.#isPublished) return "none";
    const kernel = this.#kernel;
    const ended = kernel === null || kernel?.isDisposed || kernel?.status === "dead";
    if (ended || this.#model?.comm_live === false) return "gone";
    if (kernel?.connectionStatus && kernel.connectionStatus !== "connected") return "cut off";
    return kernel?.status === "busy" ? "busy" : "silent";
  }

  /** What the notebook's own Stop button does. */
  interrupt(): void {
    void this.#kernel?.interrupt?.();
  }

  close(): void {
    this.#kernel?.disposed?.disconnect(this.#onEnd);
  }
}
