/** What a first game offers at its end. */

import type { JSX } from "preact";
import { Button } from "../shared/controls/Button";
import type { WalkHost } from "./pager";

export function Onward({ host }: { host: WalkHost }): JSX.Element {
  const isSite = !!host.get("_play_at");
  return (
    <div class="cw-walk-offers">
      {host.get("_onward")?.map(({ label, about, address, how }) => (
        <p key={label}>
          {isSite ? (
            <Button once onClick={() => location.assign(address)}>
              {label}
            </Button>
          ) : (
            <b>{label}</b>
          )}
          <small>
            {about} {!isSite && how}
          </small>
        </p>
      ))}
    </div>
  );
}
