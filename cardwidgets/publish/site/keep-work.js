/**
 * In JupyterLite a reload ends the kernel. This keeps a notebook's widgets in its file as they
 * change, so that they come back as they were left.
 */

const STATE = "application/vnd.jupyter.widget-state+json";
const MODEL_ID = /[0-9a-f]{32}/g;
const PAUSE_MS = 700;

const idsIn = (value) => JSON.stringify(value).match(MODEL_ID) ?? [];

/** Jupyter would save every widget ever made, each with its own script. Keep those on show. */
function onShow(notebook, models) {
  const ids = new Set([...notebook.cells].flatMap((cell) => idsIn(cell.toJSON())));
  const kept = {};
  // A set's loop takes in what is added on the way: a widget's layout and its children.
  for (const id of ids) {
    if (!models[id]) continue;
    kept[id] = models[id];
    for (const part of idsIn(kept[id])) ids.add(part);
  }
  return kept;
}

async function keepWidgets({ context, node }) {
  await context.ready;
  const { model: notebook, sessionContext: session } = context;
  const saved = () => notebook.getMetadata("widgets")?.[STATE];
  let state = saved()?.state ?? {};

  // Jupyter writes its widgets as it saves, which may be before it has restored the saved ones.
  let writing = false;
  notebook.metadataChanged.connect((_, { key }) => {
    const written = key === "widgets" && !writing && saved();
    if (!written) return;
    writing = true;
    state = onShow(notebook, { ...state, ...written.state });
    notebook.setMetadata("widgets", { [STATE]: { ...written, state } });
    writing = false;
  });

  // Two saves at once would each take the other for someone else's edit, and ask what to do.
  const saveNow = context.save.bind(context);
  let saving = Promise.resolve();
  context.save = () => {
    saving = saving.catch(() => {}).then(() => (context.isDisposed ? undefined : saveNow()));
    return saving;
  };

  // Jupyter's own autosave is too slow for this, and does not count using a widget as an edit.
  let timer;
  const changed = () => {
    notebook.dirty = true; // So that leaving the page before the save asks first.
    clearTimeout(timer);
    timer = setTimeout(context.save, PAUSE_MS);
  };
  notebook.sharedModel.ydoc.getArray("cells").observeDeep(changed);
  session.iopubMessage.connect((_, { header }) => header.msg_type === "comm_msg" && changed());
  for (const type of ["click", "keyup"]) {
    node.addEventListener(type, ({ target }) => target.closest(".cardwidgets") && changed(), true);
  }

  // Restoring first asks the kernel which widgets it holds, and this kernel never replies.
  const answerForKernel = () => {
    const kernel = session.session?.kernel;
    if (kernel) kernel.requestCommInfo = async () => ({ content: { status: "ok", comms: {} } });
  };
  session.kernelChanged.connect(answerForKernel);
  answerForKernel();
}

while (!window.jupyterapp) await new Promise((wake) => setTimeout(wake, 100));
const { shell } = window.jupyterapp;
const seen = new WeakSet();

function watchNotebooks() {
  for (const panel of shell.widgets("main")) {
    if (!panel.context?.model.cells || seen.has(panel.context)) continue;
    seen.add(panel.context);
    keepWidgets(panel);
  }
}

shell.layoutModified.connect(watchNotebooks);
watchNotebooks();
