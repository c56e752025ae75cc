/**
 * In JupyterLite a reload ends the kernel. This keeps a notebook's edits and widgets in its file
 * as they change, so that they come back as they were left.
 */

import type { Kernel, Panel, Signal } from "./jupyter";

type Models = Record<string, unknown>;

interface CellModel {
  contentChanged: Signal;
  toJSON(): unknown;
}

export interface NotebookFile {
  cells: { cell_type: string; source: string | string[] }[];
}

interface NotebookModel {
  cells: Iterable<CellModel> & { changed: Signal<{ newValues: CellModel[] }> };
  dirty: boolean;
  metadataChanged: Signal<{ key: string }>;
  getMetadata(key: "widgets"): { [STATE]?: { state: Models } } | undefined;
  getMetadata(key: "cardwidgets"): { published?: number } | undefined;
  setMetadata(key: "widgets" | "cardwidgets", value: object): void;
  toJSON(): NotebookFile;
  fromJSON(file: NotebookFile): void;
}

export type SavedPanel = Panel & {
  context: { model: NotebookModel; isDisposed: boolean; save(): Promise<void> };
  sessionContext: { kernelChanged: Signal };
};

const STATE = "application/vnd.jupyter.widget-state+json";
const MODEL_ID = /[0-9a-f]{32}/g;
const PAUSE_MS = 700;

const idsIn = (value: unknown): string[] => JSON.stringify(value).match(MODEL_ID) ?? [];

/** Jupyter would save every widget ever made, each with its own script. Keep those on show. */
function onShow(notebook: NotebookModel, models: Models): Models {
  const ids = new Set([...notebook.cells].flatMap((cell) => idsIn(cell.toJSON())));
  const kept: Models = {};
  // A set's loop takes in what is added on the way: a widget's layout and its children.
  for (const id of ids) {
    if (!models[id]) continue;
    kept[id] = models[id];
    for (const part of idsIn(kept[id])) ids.add(part);
  }
  return kept;
}

/** Jupyter writes its widgets as it saves, which may be before it has restored the saved ones. */
function keepWidgetsOnShow(notebook: NotebookModel): void {
  let state = notebook.getMetadata("widgets")?.[STATE]?.state ?? {};
  let writing = false;
  notebook.metadataChanged.connect((_, { key }) => {
    const written = key === "widgets" && !writing && notebook.getMetadata(key)?.[STATE];
    if (!written) return;
    writing = true;
    state = onShow(notebook, { ...state, ...written.state });
    notebook.setMetadata("widgets", { [STATE]: { ...written, state } });
    writing = false;
  });
}

/** Jupyter's own autosave is too slow for this, and does not count using a widget as an edit. */
function saveOnChange({ context, sessionContext, node }: SavedPanel): void {
  // Two saves at once would each take the other for someone else's edit, and ask what to do.
  const saveNow = context.save.bind(context);
  let saving = Promise.resolve();
  context.save = () => {
    saving = saving.catch(() => {}).then(() => (context.isDisposed ? undefined : saveNow()));
    return saving;
  };

  let timer: number | undefined;
  const changed = (): void => {
    context.model.dirty = true; // So that leaving the page before the save asks first.
    clearTimeout(timer);
    timer = setTimeout(context.save, PAUSE_MS);
  };
  const { cells } = context.model;
  for (const cell of cells) cell.contentChanged.connect(changed);
  cells.changed.connect((_, { newValues }) => {
    for (const cell of newValues) cell.contentChanged.connect(changed);
    changed();
  });
  sessionContext.iopubMessage.connect((_, { header }) => {
    if (header.msg_type === "comm_msg") changed();
  });
  const used = ({ target }: Event): void => {
    if (target instanceof Element && target.closest(".cardwidgets")) changed();
  };
  for (const type of ["click", "keyup"]) node.addEventListener(type, used, true);
}

/** Restoring first asks the kernel which widgets it holds, and JupyterLite's never replies. */
function answerForKernel({ sessionContext }: SavedPanel): void {
  const answer = (): void => {
    const kernel: Kernel | null | undefined = sessionContext.session?.kernel;
    const content = { status: "ok", comms: {} };
    if (kernel) kernel.requestCommInfo = async () => ({ content });
  };
  sessionContext.kernelChanged.connect(answer);
  answer();
}

export async function keepWork(panel: SavedPanel): Promise<void> {
  await panel.context.ready;
  keepWidgetsOnShow(panel.context.model);
  saveOnChange(panel);
  answerForKernel(panel);
}
