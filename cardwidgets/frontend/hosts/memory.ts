/** With anywidget 0.9 to 0.11 and JupyterLab 4, a page keeps some of every widget that it showed. */

import type { Model } from "./kernels";

const page = globalThis as { cardwidgetsRunning?: Map<string, unknown> };

/**
 * Each widget imports its own copy of its script, and a browser never frees a module. All use
 * the first copy's `code`, so that the others are not compiled, and it is already quick.
 */
export function firstCopy<T>(model: Model, code: T): T {
  const script: unknown = model.get("_esm");
  if (typeof script !== "string" || script === "") return code;
  page.cardwidgetsRunning ??= new Map();
  if (!page.cardwidgetsRunning.has(script)) page.cardwidgetsRunning.set(script, code);
  return page.cardwidgetsRunning.get(script) as T;
}

/** Jupyter's own model, which comes with its "destroy" event. */
interface Closed {
  clear?(options: { silent: boolean }): void;
}

/** JupyterLab holds on to a closed model until its kernel ends: script, frames and all. */
export function emptyWhenClosed(model: Model): void {
  model.on("destroy", (closed?: Closed) => {
    // Its views go first. A model also remembers its state before, so it is cleared twice.
    setTimeout(() => {
      closed?.clear?.({ silent: true });
      closed?.clear?.({ silent: true });
    });
  });
}
