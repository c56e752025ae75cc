/** A kernel imports from its notebook's folder first. Cells that nobody asked to run must not. */

import type { Kernel } from "./jupyter";

// The folder comes back, behind the installed packages, when someone runs a cell themselves.
const HIDE = `import sys
shell = get_ipython()
if not hasattr(shell, "cardwidgets_hidden"):
    shell.cardwidgets_hidden = hidden = []
    def give_back(*_):
        while hidden and not shell.cardwidgets_hiding:
            sys.path.append(hidden.pop())
    shell.events.register("pre_run_cell", give_back)
shell.cardwidgets_hiding = True
shell.cardwidgets_hidden += {"", "."} & {*sys.path}
sys.path[:] = [folder for folder in sys.path if folder not in ("", ".")]`;
const DONE = "get_ipython().cardwidgets_hiding = False";

/** `send` must send its cells at once, so that no other can come between them. */
export function withoutTheFolder<T>(kernel: Kernel, send: () => T): T {
  const run = (code: string): void => {
    const alone = `exec(${JSON.stringify(code)}, {"get_ipython": get_ipython})`;
    kernel.requestExecute({ code: alone, silent: true, store_history: false });
  };
  run(HIDE);
  const sent = send();
  run(DONE);
  return sent;
}
