/** What there is to say about a file that did open. */

import type { JSX } from "preact";
import type { BaseTraits, Host } from "../host/host";
import { Button } from "./Button";

export function FileNote<T extends BaseTraits & { _note: string }>(props: {
  host: Host<T>;
}): JSX.Element {
  const note = props.host.get("_note");
  return (
    <div aria-live="polite">
      {note && (
        <div class="cw-row cw-note">
          <p>{note}</p>
          <Button once onClick={() => props.host.set({ _note: "" } as Partial<T>)}>
            OK
          </Button>
        </div>
      )}
    </div>
  );
}
