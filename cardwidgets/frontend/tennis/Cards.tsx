/** Playing cards, from the text that scenes carry: "K♣ 6♦", or "K 6" with no suits. */

import type { JSX } from "preact";
import artwork from "../../pictures/artwork/tennis.json";
import { directionOf } from "../hosts/languages";
import { CardFrame, type Journey } from "../shared/cards/CardFrame";
import { Marks } from "../shared/cards/Marks";
import { pure } from "../shared/pure";
import "./cards.css";

export type Pair<T> = readonly [T, T];
type Suit = "clubs" | "diamonds" | "hearts" | "spades";

export const SUITS: Record<string, Suit> = {
  "♣": "clubs",
  "♦": "diamonds",
  "♥": "hearts",
  "♠": "spades",
};
const RANK_NAMES: Record<string, string> = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const SUITED_CARD = /((?:10|[2-9AJQK])[♣♦♥♠])/;
const ONLY_CARDS = /^[ \dAJQK♣♦♥♠]+$/;

export function cardsIn(text: string): string[] {
  return text ? text.split(" ") : [];
}

function parts(card: string): [string, Suit | undefined] {
  const suit = SUITS[card.slice(-1)];
  return [suit ? card.slice(0, -1) : card, suit];
}

export function spokenName(card: string): string {
  const [rank, suit] = parts(card);
  return `${RANK_NAMES[rank] ?? rank}${suit ? ` of ${suit}` : ""}`;
}

/** As `_layout` in `pictures/tennis.py`. */
function layoutOf(rank: string): (string | number)[][] {
  const face = (artwork.faces as Record<string, string[][]>)[rank];
  if (face) return face.map((part) => [...part, 30, 45, 0.95, 0]);
  const [size, places] = artwork.pips[rank as "A"] as [number, [number, number][]];
  return places.map(([x, y]) => ["suit", "suit", x, y, size, y > 42 ? 180 : 0]);
}

interface CardProps {
  card: string;
  marked?: boolean;
  journey?: Journey;
}

export const Card = pure(({ card, marked, journey }: CardProps) => {
  const [rank, suit] = parts(card);
  const names = { suit: suit ?? ("bare" as const) };
  const narrow = rank === "10" && { textLength: 14, lengthAdjust: "spacingAndGlyphs" as const };
  // Only one corner has the rank: upside down, a 9 reads as a 6.
  return (
    <CardFrame name={spokenName(card)} marked={marked} journey={journey}>
      <text {...artwork.index} {...narrow} fill={artwork.paints[names.suit]}>
        {rank}
      </text>
      {suit && <Marks artwork={artwork} layout={artwork.corner} names={names} />}
      <Marks artwork={artwork} layout={layoutOf(rank)} names={names} />
    </CardFrame>
  );
});

export const drawCard = (card: string, marked: boolean): JSX.Element => (
  <Card card={card} marked={marked} />
);

interface FanProps {
  cards: string;
  /** The places of the cards that decided something. */
  marked?: readonly number[];
  journey?: (card: string, index: number) => Journey;
}

export function Fan({ cards, marked, journey }: FanProps): JSX.Element {
  return (
    <div class="cw-fan">
      {cardsIn(cards).map((card, index) => {
        const trip = journey?.(card, index);
        return (
          <span key={trip?.id ?? index}>
            <Card card={card} marked={marked?.includes(index)} journey={trip} />
          </span>
        );
      })}
    </div>
  );
}

/** Text in which each suit is drawn, and spoken with its card. It still copies as text. */
export const Suited = pure(({ text }: { text: string }) => {
  const pieces = text.split(SUITED_CARD).map((piece, index) => {
    const [rank, suit] = parts(piece);
    if (index % 2 === 0 || !suit) return piece;
    return (
      <span
        key={index}
        class="cw-suited"
        role="img"
        aria-label={spokenName(piece)}
        translate={false}
        dir="ltr"
      >
        {rank}
        <svg class={`cw-${suit}`} viewBox="-50 -50 100 100" aria-hidden="true">
          <path d={artwork.paths[suit]} />
        </svg>
        <span class="cw-suit-sign">{piece.slice(-1)}</span>
      </span>
    );
  });
  // A translator may reorder the pieces, so new text gets new ones.
  return (
    <span
      key={text}
      class="cw-text"
      dir={directionOf(text)}
      translate={ONLY_CARDS.test(text) ? false : undefined}
    >
      {pieces}
    </span>
  );
});
