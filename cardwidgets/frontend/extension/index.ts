/**
 * The Jupyter extension. A host loads it as a module federation container: an object whose `init`
 * is handed the host's packages, and whose `get` gives the plugins.
 */

import type { App, Panel, Shared, Tracker } from "./jupyter";
import { suitTheSite } from "./lite";
import { onMend } from "./mending";
import { OpenNotebook } from "./notebook";
import { addPolyfills } from "./polyfills";
import { catchUp } from "./republished";
import type { SavedPanel } from "./saving";
import { showStills } from "./stills";

/** Each shared package, by name and then by version. */
type Scope = Record<string, Record<string, { get(): Promise<() => unknown> }>>;

let scope: Scope = {};

async function borrow<Name extends keyof Shared>(name: Name): Promise<Shared[Name] | undefined> {
  const [offer] = Object.values(scope[name] ?? {});
  return (await offer?.get())?.() as Shared[Name] | undefined;
}

async function plugins(): Promise<object[]> {
  const [notebook, cells, lumino, core] = await Promise.all([
    borrow("@jupyterlab/notebook"),
    borrow("@jupyterlab/cells"),
    borrow("@lumino/widgets"),
    borrow("@jupyterlab/coreutils"),
  ]);
  // Voilà loads extensions too, and has no notebooks to open.
  if (!notebook || !cells || !lumino) return [];
  // ipywidgets 7 comes with JupyterLab 3, whose cells are of another make.
  if (Object.keys(scope["@jupyterlab/notebook"] ?? {})[0]?.startsWith("3.")) return [];

  function activate(app: App, tracker: Tracker | null): void {
    if (!tracker || !cells || !lumino) return;
    const jupyter = { app, CodeCell: cells.CodeCell, Widget: lumino.Widget };
    const config = core?.PageConfig;
    const site = config?.getOption("cardwidgetsSite") && config.getBaseUrl();
    if (site) suitTheSite(jupyter, tracker, site);
    const open = new Set<OpenNotebook>();
    const add = (panel: Panel): void => {
      const settled = site ? catchUp(jupyter, panel as SavedPanel, site) : panel.context.ready;
      const added = new OpenNotebook(jupyter, panel, settled);
      open.add(added);
      panel.disposed.connect(() => open.delete(added));
      showStills(panel);
    };
    tracker.forEach(add);
    tracker.widgetAdded.connect((_, panel) => add(panel));
    onMend((widget) => {
      for (const each of open) each.mend(widget);
    });
  }

  const optional = [notebook.INotebookTracker];
  const description = "Opens the lessons with their widgets working.";
  return [{ id: "cardwidgets:lessons", description, autoStart: true, optional, activate }];
}

addPolyfills();
const page = window as { _JUPYTERLAB?: Record<string, object> };
page._JUPYTERLAB ??= {};
page._JUPYTERLAB.cardwidgets = {
  init(shared: Scope): void {
    scope = shared;
  },
  async get(): Promise<() => object> {
    const module = { __esModule: true, default: await plugins() };
    return () => module;
  },
};
