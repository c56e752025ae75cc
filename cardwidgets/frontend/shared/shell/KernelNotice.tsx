/** Why Python does not answer, and what to do about it in this host. */

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import type { AnyHost } from "../host/host";

interface Props {
  host: AnyHost;
  root: RefObject<HTMLElement | null>;
  /** What still works, as a sentence. */
  meanwhile: string | undefined;
}

/** A Jupyter notebook with our extension, one without, a page with no cells, or anything else. */
type Place = "mending" | "notebook" | "page" | "unknown";

function placeOf(root: HTMLElement | null): Place {
  if (document.body.dataset.voila || document.documentElement.dataset.python) return "page";
  if (!root?.closest(".jp-NotebookPanel")) return "unknown";
  return document.documentElement.dataset.cardwidgetsMends === "yes" ? "mending" : "notebook";
}

export function KernelNotice({ host, root, meanwhile }: Props): JSX.Element {
  const [trouble, [place, setPlace]] = [host.kernel, useState(placeOf(root.current))];
  // A frame that opens on this notice is not yet in the page.
  useLayoutEffect(() => setPlace(placeOf(root.current)));
  const mend = (): void => {
    root.current?.dispatchEvent(new CustomEvent("cardwidgets:mend", { bubbles: true }));
  };
  return (
    <div
      class={`cw-notice cw-kernel${trouble === "busy" || trouble === "none" ? " cw-patient" : ""}`}
    >
      <p role="alert">
        <b>{host.say(`kernel ${trouble}`)}</b> {trouble !== "busy" && meanwhile}{" "}
        {host.say(`kernel ${trouble} ${place}`)}
      </p>
      {trouble === "busy" && (place === "mending" || place === "notebook") && (
        <Button once onClick={() => host.interrupt()}>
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
