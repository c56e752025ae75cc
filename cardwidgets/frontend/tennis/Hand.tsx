/** A hand: face down, face up, or to choose from. */

import type { JSX } from "preact";
import type { HandScene, TurnScene } from "../scenes";
import { CardFrame } from "../shared/cards/CardFrame";
import { isTyping } from "../shared/shell/keys";
import { Card } from "./Cards";
import { Choosable } from "./Choosable";

/** Whose cards are buttons. With no `turn` they do nothing, but they keep the focus. */
export interface Choosing {
  seat: number;
  label: string;
  turn: TurnScene | undefined;
  chosen: readonly string[];
  choose(cards: string[]): void;
  takesFocus?: boolean;
}

function Held({ card }: { card: string }): JSX.Element {
  return <Card card={card} journey={{ id: card, from: "Deck", to: "Discards" }} />;
}

export function Hand(props: { hand: HandScene; choosing?: Choosing | false }): JSX.Element {
  const { hand, choosing } = props;
  const { count, cards, fresh } = hand;
  if (count === 0) return <p>no cards</p>;
  if (cards.length === 0) {
    return (
      <div class="cw-fan" role="img" aria-label={`Hidden cards: ${count}`}>
        {Array.from({ length: count }, (_, index) => (
          <span key={index}>
            <CardFrame name="face down" />
          </span>
        ))}
      </div>
    );
  }
  const look = (card: string): string => (fresh.includes(card) ? "cw-fresh" : "");
  if (!choosing) {
    return (
      <div class="cw-fan">
        {cards.map((card) => (
          <span key={card} class={look(card)}>
            <Held card={card} />
          </span>
        ))}
      </div>
    );
  }
  const { label, turn, chosen, choose, takesFocus } = choosing;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would not shrink like the other fans
    <div class="cw-fan cw-own" role="group" aria-label={label}>
      {cards.map((card, index) => (
        <Choosable
          key={card}
          class={turn && !turn.choosable.includes(card) ? `${look(card)} cw-kept` : look(card)}
          chosen={chosen.includes(card)}
          off={!turn?.choosable.includes(card)}
          takesFocus={takesFocus && index === 0}
          onToggle={() => choose(toggled(chosen, card).slice(-(turn?.most ?? 0)))}
        >
          <Held card={card} />
        </Choosable>
      ))}
    </div>
  );
}

export function toggled(chosen: readonly string[], card: string): string[] {
  return chosen.includes(card) ? chosen.filter((other) => other !== card) : [...chosen, card];
}

/** Left and right walk along the hand, from anywhere in the widget. */
export function walkHand(event: KeyboardEvent): boolean {
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!way || isTyping(event)) return false;
  const root = event.currentTarget as HTMLElement;
  const cards = [...root.querySelectorAll<HTMLElement>(".cw-own > button")];
  const at = cards.indexOf(event.target as HTMLElement);
  cards.at(at < 0 ? Math.min(0, way) : (at + way) % cards.length)?.focus();
  return true;
}
