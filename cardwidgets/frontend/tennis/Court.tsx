/** The court: seat 1 at the top, seat 0 at the bottom, and the shots either side of the net. */

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { CardFrame } from "../shared/CardFrame";
import { Icon } from "../shared/Icon";
import { useTravel } from "../shared/travel";
import { Card, cardsIn, Fan } from "./Cards";
import type { Pair } from "./Comparison";
import "./court.css";

/** Past this many points to win, the score is a number alone. */
const MOST_CHIPS = 9;

export interface Landed {
  cards: string;
  marked?: readonly number[];
  /** It has been returned, and so is already in the discards. */
  answered?: boolean;
  /** A word beside it. */
  note?: "fault" | "won";
}

/** What only a game has. A typed rally has no hands, piles or chips. */
export interface Piles {
  deck: number;
  discards: number;
  score: Pair<number>;
  server: number | null;
}

interface Props {
  players: Pair<string>;
  shots: Pair<Landed | undefined>;
  /** Cards travel when this goes up by one. */
  step: number;
  piles?: Piles;
  pointsToWin: number;
  /** Draws a seat's hand: a `Hand`, or one to choose from. */
  hand?: (seat: 0 | 1) => ComponentChildren;
}

export function Court({ players, shots, step, piles, pointsToWin, hand }: Props): JSX.Element {
  const table = useRef<HTMLDivElement>(null);
  useTravel(table, step);
  const player = (seat: 0 | 1): JSX.Element => (
    <div class="cw-player">
      <b class="cw-name">{players[seat]}</b>
      <div class="cw-holding" data-place={`hand${seat}`}>
        {hand?.(seat)}
      </div>
      <div class="cw-chips">
        {piles?.server === seat && <span class="cw-server">server</span>}
        {piles && <Points points={piles.score[seat]} toWin={pointsToWin} />}
      </div>
    </div>
  );
  return (
    <div ref={table} class={piles ? "cw-felt cw-court" : "cw-felt cw-court cw-no-hands"}>
      {player(1)}
      <div class="cw-lines">
        {piles && <Pile name="Deck" count={piles.deck} />}
        <Half seat={1} player={players[1]} shot={shots[1]} />
        <Half seat={0} player={players[0]} shot={shots[0]} />
        {piles && <Pile name="Discards" count={piles.discards} />}
      </div>
      {player(0)}
    </div>
  );
}

function Half(props: { seat: number; player: string; shot: Landed | undefined }): JSX.Element {
  const { seat, player, shot } = props;
  const journey = (card: string, index: number) => ({
    id: card.match(/[♣♦♥♠]/) ? card : `${seat}/${index}/${card}`,
    from: `hand${seat}`,
    to: "Discards",
  });
  return (
    <div class={`cw-half cw-half-${seat}${shot?.answered ? " cw-answered" : ""}`}>
      {shot && (
        <>
          <span class="cw-spoken">{`${player}'s ${shot.answered ? "earlier " : ""}shot:`}</span>
          <Fan cards={shot.cards} marked={shot.marked} journey={journey} />
          {shot.note && (
            <b class={`cw-note cw-${shot.note}`}>
              <Icon name={shot.note === "won" ? "check" : "close"} />{" "}
              {shot.note === "won" ? "Not returned" : "Fault"}
            </b>
          )}
        </>
      )}
    </div>
  );
}

function Pile({ name, count }: { name: string; count: number }): JSX.Element {
  return (
    <div class="cw-pile">
      <span data-place={name} aria-hidden="true">
        {count > 0 && <CardFrame name={name} />}
      </span>
      {name} <b>{count}</b>
    </div>
  );
}

function Points({ points, toWin }: { points: number; toWin: number }): JSX.Element {
  return (
    <span class="cw-points" role="img" aria-label={`${points} of ${toWin} points`}>
      {Array.from({ length: toWin > MOST_CHIPS ? 0 : toWin }, (_, index) => (
        <i key={index} class={index < points ? "cw-chip" : undefined} />
      ))}
      <b>{points}</b>
    </span>
  );
}

interface HandProps {
  /** The cards, or just how many there are if the hand is hidden. */
  cards: string | number;
  /** How many of the last cards have just been drawn. */
  fresh?: number;
}

export function Hand({ cards, fresh = 0 }: HandProps): JSX.Element {
  const held = typeof cards === "number" ? Array<string>(cards).fill("") : cardsIn(cards);
  if (held.length === 0) return <p>no cards</p>;
  const isFresh = (index: number): boolean => index >= held.length - fresh;
  const fan = held.map((card, index) => (
    <span key={card || index} class={isFresh(index) && card ? "cw-fresh" : undefined}>
      {card ? (
        <Card card={card} journey={{ id: card, from: "Deck", to: "Discards" }} />
      ) : (
        <CardFrame name="face down" />
      )}
    </span>
  ));
  if (typeof cards === "string") return <div class="cw-fan">{fan}</div>;
  return (
    <div class="cw-fan" role="img" aria-label={`Hidden cards: ${cards}`}>
      {fan}
    </div>
  );
}
