/** A deck as a grid of counts. Shapes go across, since a phone has room for all eight. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DeckForm } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import type { AnyHost } from "../../shared/host/host";
import { onEnter } from "../../shared/shell/keys";
import { DRAWN_SHAPES, ShapeIcon } from "../FourCard";
import "./deck-grid.css";

interface Props {
  host: AnyHost;
  deck: DeckForm;
  onChange(changes: Partial<DeckForm>): void;
  onUse(): void;
}

export function DeckGrid({ host, deck, onChange, onUse }: Props): JSX.Element {
  const { shapes, rows, counts, copies, wilds, blanks } = deck;
  const [own, setOwn] = useState("");
  const countAt = (shape: string, row: number): string => counts[`${shape} ${row}`] ?? copies;
  const all = shapes.flatMap((shape) => rows.map((_, row) => countAt(shape, row)));
  const size = [...all, wilds, blanks].reduce((sum, count) => sum + (Number(count) || 0), 0);
  // A shape of someone's own keeps its button when it is turned off.
  const [offered] = useState(() => new Set(DRAWN_SHAPES));
  for (const shape of shapes) offered.add(shape);

  const toggle = (shape: string): void => {
    const others = shapes.filter((name) => name !== shape);
    onChange({ shapes: others.length < shapes.length ? others : [...others, shape] });
  };
  const addShape = (): void => {
    if (own.trim()) onChange({ shapes: [...new Set([...shapes, own.trim().toLowerCase()])] });
    setOwn("");
  };
  const addRow = (): void => onChange({ rows: [...rows, `${(Number(rows.at(-1)) || 0) + 1}`] });
  const box = (value: string, set: (text: string) => void, label?: string): JSX.Element => (
    <input
      aria-label={label}
      inputMode="numeric"
      size={4}
      value={value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => set(event.currentTarget.value)}
      onKeyDown={onEnter(onUse)}
    />
  );
  const field = (label: string, value: string, set: (text: string) => void): JSX.Element => (
    // biome-ignore lint/a11y/noLabelWithoutControl: `box` is its control
    <label class="cw-field">
      {label}
      {box(value, set)}
    </label>
  );
  return (
    <>
      <fieldset class="cw-row" aria-label="Shapes">
        {[...offered].map((shape) => (
          <Button key={shape} pressed={shapes.includes(shape)} onClick={() => toggle(shape)}>
            <ShapeIcon shape={shape} /> {shape}
          </Button>
        ))}
        <input
          aria-label="A shape of your own"
          placeholder="Your own"
          size={8}
          value={own}
          onInput={(event) => setOwn(event.currentTarget.value)}
          onKeyDown={onEnter(addShape)}
        />
        <Button onClick={addShape}>Add the shape</Button>
      </fieldset>
      <div class="cw-row cw-fields">
        {field("Copies of each", new Set(all).size === 1 ? (all[0] ?? "") : "", (text) =>
          onChange({ copies: text, counts: {} }),
        )}
        {field("Wilds", wilds, (text) => onChange({ wilds: text }))}
        {field("Blanks", blanks, (text) => onChange({ blanks: text }))}
      </div>
      <div class="cw-deck-grid">
        <table style={{ minWidth: `${2.2 * (shapes.length + 1)}em` }}>
          <caption>How many of each card?</caption>
          <tr>
            <th scope="col">No.</th>
            {shapes.map((shape) => (
              <th key={shape} scope="col">
                <ShapeIcon shape={shape} />
                <span>{shape}</span>
              </th>
            ))}
          </tr>
          {rows.map((number, row) => (
            <tr key={row}>
              <td>
                {box(
                  number,
                  (text) => onChange({ rows: rows.with(row, text) }),
                  host.say("row", { row: row + 1 }),
                )}
              </td>
              {shapes.map((shape) => (
                <td key={shape}>
                  {box(
                    countAt(shape, row),
                    (text) => onChange({ counts: { ...counts, [`${shape} ${row}`]: text } }),
                    host.say("copies", { shape, number }),
                  )}
                </td>
              ))}
            </tr>
          ))}
        </table>
      </div>
      <div class="cw-row">
        <Button onClick={addRow}>Add a number</Button>
        <Button off={rows.length < 2} onClick={() => onChange({ rows: rows.slice(0, -1) })}>
          Remove the last
        </Button>
        <b>{host.say("size", { size })}</b>
      </div>
    </>
  );
}

/** The grid in a new game's form, folded away. */
export function OwnDeck(props: Props): JSX.Element {
  return (
    <details class="cw-own-deck">
      <summary>Your deck's cards</summary>
      <DeckGrid {...props} />
    </details>
  );
}
