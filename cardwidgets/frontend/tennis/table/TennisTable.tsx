import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TennisTableTraits } from "../../scenes";
import type { Host } from "../../shared/host/host";
import { Pane } from "../../shared/shell/Pane";
import { useStepping } from "../../shared/stepping/stepping";
import { CourtWidget } from "../rally/CourtWidget";
import { Steps } from "../rally/Steps";
import { NewGame } from "./NewGame";

export function TennisTable({ host }: { host: Host<TennisTableTraits> }): JSX.Element {
  const stepping = useStepping(host);
  const [expanded, setExpanded] = useState(false);
  useEffect(() => setExpanded(false), [host.get("_place")]);
  return (
    <CourtWidget
      host={host}
      stepping={stepping}
      handlers={{ new: { expanded, onClick: () => setExpanded(!expanded) } }}
      above={
        expanded && (
          <Pane class="cw-panel">
            <NewGame host={host} onClose={() => setExpanded(false)} />
          </Pane>
        )
      }
    >
      <Steps host={host} stepping={stepping} />
    </CourtWidget>
  );
}
