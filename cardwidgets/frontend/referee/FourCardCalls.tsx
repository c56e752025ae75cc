/** The round so far, with a key for each card that may be turned up. */

import type { JSX } from "preact";
import { DRAWN_SHAPES, ShapeIcon } from "../fourcard/FourCard";
import { Round } from "../fourcard/Round";
import { ScoreSheet } from "../fourcard/table/ScoreSheet";
import type { FourCardInstruction, RefereeTraits } from "../scenes";
import { Button } from "../shared/controls/Button";
import type { Host } from "../shared/host/host";
import type { Handlers } from "../shared/shell/Bar";
import { Buttons } from "../shared/shell/Buttons";
import "../fourcard/table/table.css";

interface Props {
  host: Host<RefereeTraits>;
  scene: FourCardInstruction;
  handlers: Handlers;
}

export function FourCardCalls({ host, scene, handlers }: Props): JSX.Element {
  const { frame, step, prompt, keys, wilds, call, buttons, sheet } = scene;
  const key = (card: string): JSX.Element => {
    const [shape = "", number] = card.split(" ");
    const onClick = (): void => void host.request("call", { action: call, cards: card });
    return (
      <Button key={card} once label={card} onClick={onClick}>
        {DRAWN_SHAPES.includes(shape) ? <ShapeIcon shape={shape} /> : shape} {number}
      </Button>
    );
  };
  return (
    <Round {...{ frame, step, prompt }} beside={<ScoreSheet seats={frame.seats} rounds={sheet} />}>
      {buttons.length === 0 ? (
        // biome-ignore lint/a11y/useSemanticElements: these are buttons, not a form's fields
        <div class="cw-keys" role="group" aria-label="Cards">
          <div>
            {keys.map((row) => (
              <div key={row[0]}>{row.map(key)}</div>
            ))}
          </div>
          <div>{wilds.map(key)}</div>
        </div>
      ) : (
        <Buttons {...{ host, handlers }} actions={buttons} />
      )}
    </Round>
  );
}
