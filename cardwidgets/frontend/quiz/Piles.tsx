/** A question's cards on the felt. */

import type { JSX } from "preact";
import { FourCard } from "../fourcard/FourCard";
import type { AskedScene, MarkScene } from "../scenes";
import { CardFrame } from "../shared/cards/CardFrame";
import { Card } from "../tennis/Cards";
import { Choosable } from "../tennis/Choosable";
import "./piles.css";
import "../shared/words/pill.css";

interface Props {
  asked: AskedScene;
  /** The mark on show, once the question is done. */
  mark: MarkScene | undefined;
  badges: string[] | undefined;
  /** The places of the cards picked from the hand. */
  picked: readonly number[];
  /** So that on a new question, Tab goes straight to the answers. */
  takesFocus: boolean;
  onPick: (place: number) => void;
  onChoose: (choice: number) => void;
}

/** How many cards wide the piles are in one row, in two and in three. The styles take the best. */
function rowsOf(widths: number[]): string {
  const all = widths.reduce((sum, width) => sum + width, 0);
  const rowsAt = (room: number): number => {
    let [rows, used] = [1, 0];
    for (const width of widths)
      [rows, used] = used && used + width > room ? [rows + 1, width] : [rows, used + width];
    return rows;
  };
  const narrowest = (rows: number): number => {
    let room = Math.max(1, all / rows, ...widths);
    while (rowsAt(room) > rows) room += 0.25;
    return room;
  };
  return [1, 2, 3].map((rows) => `--in-${rows}:${narrowest(rows)}`).join(";");
}

export function Piles(props: Props): JSX.Element {
  const { asked, mark, badges, picked, takesFocus, onPick, onChoose } = props;
  const card = (name: string, pile: number, place: number): JSX.Element => {
    const marked = mark?.marked[pile]?.includes(place);
    if (asked.fourCard) return <FourCard name={name} marked={marked} />;
    return name ? <Card card={name} marked={marked} /> : <CardFrame name="face-down card" />;
  };
  const fan = (cards: readonly string[], pile: number, from = 0): JSX.Element => (
    <span class="cw-fan" style={{ "--cards": cards.length }}>
      {cards.map((name, place) => (
        <span key={place}>{card(name, pile, from + place)}</span>
      ))}
    </span>
  );
  const hand = (cards: readonly string[]): JSX.Element => (
    <span class="cw-quiz-hand">
      {cards.map((name, place) => (
        <Choosable
          key={place}
          chosen={picked.includes(place)}
          off={!!mark}
          onToggle={() => onPick(place)}
        >
          {card(name, 1, place)}
        </Choosable>
      ))}
    </span>
  );
  const contents = (cards: readonly string[], pile: number): JSX.Element => {
    if (asked.kind === "return" && pile === 1) return hand(cards);
    if (asked.kind !== "score" || cards.length === 1) return fan(cards, pile);
    return (
      <span class="cw-quiz-side">
        {fan(cards.slice(0, 1), pile)}
        {fan(cards.slice(1), pile, 1)}
        <small>first card</small>
        <small>the other three, in order</small>
      </span>
    );
  };
  const count = asked.piles.reduce((sum, pile) => sum + pile.cards.length, 0);
  // A 4 Card! card has no corner to be known by, so those never overlap.
  const overlaps =
    asked.kind === "fault" || (count > 7 && asked.kind === "next" && !asked.fourCard);
  const widths = asked.piles.map(({ cards }) =>
    Math.max(1.6, 1.4 + (cards.length - 1) * (overlaps ? 0.45 : 1.1) + (asked.fourCard ? 0.4 : 0)),
  );
  return (
    <div
      class={`cw-felt cw-quiz-felt cw-quiz-${asked.kind}`}
      style={`--step:${overlaps ? 0.45 : 1.1};${rowsOf(widths)}`}
      tabIndex={-1}
      data-takes-focus={takesFocus || undefined}
    >
      {asked.piles.map(({ label, cards, choice }, pile) => {
        // A pointer may answer on the shot itself. The keyboard has the same choices below.
        const isTarget = !mark && choice !== null;
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut to a button, see above
          // biome-ignore lint/a11y/useKeyWithClickEvents: likewise
          <div
            key={pile}
            class={isTarget ? "cw-quiz-pile cw-quiz-target" : "cw-quiz-pile"}
            onClick={() => isTarget && onChoose(choice)}
          >
            <b>{label}</b>
            {contents(cards, pile)}
            {badges?.[pile] && <b class="cw-pill cw-wins">{badges[pile]}</b>}
          </div>
        );
      })}
    </div>
  );
}
