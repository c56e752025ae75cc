/** The two choices that may be secret: what a wild is, and which card comes last. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ChoiceTask, FourCardFrame, WorthScene } from "../../scenes";
import { Table } from "../../shared/charts/Table";
import { Button } from "../../shared/controls/Button";
import { Pane } from "../../shared/shell/Pane";
import "../facts.css";
import { FourCard, ShapeIcon } from "../FourCard";

interface Props {
  task: ChoiceTask;
  frame: FourCardFrame;
  worth?: WorthScene;
  /** Without it, what each choice is worth is not offered. */
  onWeigh?(): void;
  onChoose(card: string): void;
}

/** Give it a new key for each choice, so that nothing of the last one stays. */
export function Chooser(props: Props): JSX.Element {
  const { task, onChoose } = props;
  if (task.kind === "declare") return <Declare {...props} />;
  return (
    <div class="cw-three">
      {task.cards.map((card, index) => (
        <Button
          key={index}
          once
          label={`Turn up ${card} last`}
          takesFocus={index === 0}
          onClick={() => onChoose(card)}
        >
          <FourCard name={card} />
        </Button>
      ))}
    </div>
  );
}

function Declare({ task, frame, worth = {}, onWeigh, onChoose }: Props): JSX.Element {
  const [shape, setShape] = useState<string>();
  const [number, setNumber] = useState<number>();
  const [asked, setAsked] = useState(false);
  const card = shape && number ? `${shape} ${number}` : "";
  const wild = frame.seats[task.seat]?.played[0]?.card ?? "";
  const weigh = (): void => {
    if (!worth.rows) onWeigh?.();
    setAsked(!asked);
  };
  return (
    <>
      {asked && worth.rows && <WorthTable worth={worth} card={card} />}
      <div class="cw-declare">
        <FourCard name={card ? `${wild} as ${card}` : wild} />
        <div>
          <fieldset aria-label="Shape">
            {task.shapes.map((name, index) => (
              <Button
                key={name}
                pressed={name === shape}
                takesFocus={index === 0}
                onClick={() => setShape(name)}
              >
                <ShapeIcon shape={name} /> {name}
              </Button>
            ))}
          </fieldset>
          <fieldset aria-label="Number">
            {task.numbers.map((value) => (
              <Button key={value} pressed={value === number} onClick={() => setNumber(value)}>
                {value}
              </Button>
            ))}
          </fieldset>
        </div>
        <div>
          <Button primary once off={!card} onClick={() => onChoose(card)}>
            {card ? `Declare ${card}` : "Choose a shape and a number"}
          </Button>
          {onWeigh && (
            <Button icon="hint" expanded={asked} onClick={weigh}>
              What is each choice worth?
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

// The last column comes only in the last round, where it is exact.
const HEAD = ["If you say", "Then", "You get", "They get", "Chance to win"];

function WorthTable({ worth, card }: { worth: WorthScene; card: string }): JSX.Element {
  const rows = (worth.rows ?? []).map(({ cards, cells }) => ({
    cells,
    marked: cards.includes(card),
  }));
  return (
    <Pane class="cw-reasons">
      <Table kind="cw-facts" head={HEAD.slice(0, rows[0]?.cells.length)} rows={rows} />
      <p class="cw-row">{worth.note}</p>
    </Pane>
  );
}
