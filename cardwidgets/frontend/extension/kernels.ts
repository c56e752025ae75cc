/** Which of a notebook's cells its kernel has run, going by the widgets that the kernel holds. */

import { type Cell, type Kernel, WIDGET_VIEW } from "./jupyter";

/** The ids of the kernel's widgets, once it has finished what it was asked before. */
export async function widgetsHeld(kernel: Kernel): Promise<Set<string>> {
  const asked = kernel.requestCommInfo({ target_name: "jupyter.widget" });
  // JupyterLite's kernel never answers that. Kernels answer in order, so this ends the wait.
  const passed = kernel.requestExecute({ code: "", silent: true, store_history: false }).done;
  const pause = (): Promise<undefined> => new Promise((wake) => setTimeout(wake));
  const reply = await Promise.race([asked, passed.then(pause)]);
  return new Set(Object.keys(reply?.content.comms ?? {}));
}

export function widgetsOf({ model: { outputs } }: Cell): string[] {
  const all = Array.from({ length: outputs?.length ?? 0 }, (_, index) => outputs?.get(index));
  return all.flatMap((output) => output?.data[WIDGET_VIEW]?.model_id || []);
}

/** Running such a cell again would wipe someone's work. An untrusted cell shows only a picture. */
export function isAlive(cell: Cell, held: Set<string>): boolean {
  return cell.model.trusted && widgetsOf(cell).some((id) => held.has(id));
}

export function isRunning(cell: Cell): boolean {
  // The state alone can outlast the kernel that was running the cell.
  return cell.model.executionState === "running" && cell.outputArea?.future?.isDisposed === false;
}

/** Those of `wanted` that are still to run. One live widget shows that the outputs are current. */
export function stillToRun(wanted: Cell[], all: readonly Cell[], held: Set<string>): Cell[] {
  const current = all.some((cell) => isAlive(cell, held));
  const done = (cell: Cell): boolean =>
    widgetsOf(cell).length ? isAlive(cell, held) : current && cell.model.executionCount != null;
  return wanted.filter((cell) => !done(cell) && !isRunning(cell));
}
