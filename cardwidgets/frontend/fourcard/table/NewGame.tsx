/** Who plays the next game, and with which deck. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FourCardTableTraits } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import type { Host } from "../../shared/host/host";
import { ignore } from "../../shared/host/local";
import { Pane } from "../../shared/shell/Pane";
import { OwnDeck } from "../lab/DeckGrid";

interface Props {
  host: Host<FourCardTableTraits>;
  onClose(): void;
}

export function NewGame({ host, onClose }: Props): JSX.Element {
  const [deck, setDeck] = useState(host.get("_deck"));
  const start = async (two_people: boolean): Promise<void> => {
    if (await host.request("new", { two_people, deck })) onClose();
  };
  return (
    <Pane class="cw-panel cw-row cw-who-plays">
      <b>Who plays the new game?</b>
      <Button once onClick={() => start(false)}>
        Me and the computer
      </Button>
      <Button once onClick={() => start(true)}>
        Two people
      </Button>
      <Button onClick={onClose}>Cancel</Button>
      {deck && (
        <OwnDeck
          {...{ host, deck }}
          onChange={(changes) => setDeck({ ...deck, ...changes })}
          onUse={ignore}
        />
      )}
    </Pane>
  );
}
