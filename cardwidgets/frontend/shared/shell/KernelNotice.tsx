/** Why Python does not answer, and what to do about it in this host. */

import type { JSX, RefObject } from "preact";
import type { Trouble } from "../../hosts/kernels";
import { Button } from "../controls/Button";

interface Props {
  trouble: Trouble;
  root: RefObject<HTMLElement | null>;
  /** What still works, as a sentence. */
  meanwhile: string | undefined;
  interrupt: () => void;
}

/** A Jupyter notebook with our extension, one without, a page with no cells, or anything else. */
type Place = "mending" | "notebook" | "page" | "unknown";

const HEADLINES: Record<Trouble, string> = {
  busy: "Python is busy.",
  "cut off": "This page cannot reach Python.",
  gone: "Python has stopped.",
  none: "That needs Python, which this page does not have.",
  silent: "Python has not answered yet.",
};

// One cell alone would not do: it needs the names that the cells above it make.
const START_AGAIN: Record<Place, string> = {
  mending: "press “Run the cells”. That runs this cell again, with the others that it needs.",
  notebook: "open the Kernel menu and choose “Restart Kernel and Run All Cells”.",
  page: "reload this page.",
  unknown: "run all the cells, starting with the first. If you see no cells, reload this page.",
};

// Stop reaches neither JupyterLite's Python nor a handler on one of ipykernel 7's subshells.
const STOP_IN_JUPYTER =
  "press “Stop Python”. If it is still busy, open the Kernel menu and choose “Restart Kernel”.";
const STOP: Record<Place, string> = {
  mending: STOP_IN_JUPYTER,
  notebook: STOP_IN_JUPYTER,
  page: START_AGAIN.page,
  unknown: "press your notebook’s Stop or Interrupt button.",
};

function placeOf(root: HTMLElement | null): Place {
  if (document.body.dataset.voila || document.documentElement.dataset.python) return "page";
  if (!root?.closest(".jp-NotebookPanel")) return "unknown";
  return document.documentElement.dataset.cardwidgetsMends === "yes" ? "mending" : "notebook";
}

function advice(trouble: Trouble, place: Place): string {
  const stuck = `If it never finishes, as when a bot never returns, ${STOP[place]}`;
  switch (trouble) {
    case "busy":
      return `It will answer when it has finished. ${stuck}`;
    case "cut off":
      return (
        "Check your connection, and that Jupyter is still running. Then reload this page. " +
        "On Binder, open your link again."
      );
    case "gone":
      return `To go on, ${START_AGAIN[place]}`;
    case "none":
      return "To do it, open this notebook in Jupyter.";
    case "silent":
      return place === "unknown"
        ? `It may be busy. ${stuck} If it has stopped, ${START_AGAIN[place]}`
        : `Give it a minute. If nothing changes, ${START_AGAIN[place]}`;
  }
}

export function KernelNotice({ trouble, root, meanwhile, interrupt }: Props): JSX.Element {
  const place = placeOf(root.current);
  const mend = (): void => {
    root.current?.dispatchEvent(new CustomEvent("cardwidgets:mend", { bubbles: true }));
  };
  return (
    <div
      class={`cw-notice cw-kernel${trouble === "busy" || trouble === "none" ? " cw-patient" : ""}`}
    >
      <p role="alert">
        <b>{HEADLINES[trouble]}</b> {trouble !== "busy" && meanwhile} {advice(trouble, place)}
      </p>
      {trouble === "busy" && STOP[place] === STOP_IN_JUPYTER && (
        <Button once onClick={interrupt}>
          Stop Python
        </Button>
      )}
      {(trouble === "gone" || trouble === "silent") && place === "mending" && (
        <Button primary once onClick={mend}>
          Run the cells
        </Button>
      )}
    </div>
  );
}
