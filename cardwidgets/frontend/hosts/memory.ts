/** With anywidget 0.9 to 0.11 and JupyterLab 4, a page keeps some of every widget that it showed. */

import type { Model } from "./kernels";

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
