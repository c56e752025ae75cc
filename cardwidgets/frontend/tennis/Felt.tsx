/** The felt: a player at each end, and the shots either side of the net. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { CourtScene, CourtSetting } from "../scenes";
import { CardFrame } from "../shared/cards/CardFrame";
import { useTravel } from "../shared/cards/travel";
import { Icon } from "../shared/controls/Icon";
import { Fan } from "./Cards";
import { type Choosing, Hand } from "./Hand";
import "./court.css";

/** Past this many points to win, the score is a number alone. */
const MOST_CHIPS = 9;

export interface FeltProps {
  setting: CourtSetting;
  scene: CourtScene;
  choosing?: Choosing;
}

export function Felt({ setting, scene, choosing }: FeltProps): JSX.Element {
  const { players, roles, near, pointsToWin } = setting;
  const { piles, hands } = scene;
  const far = near ? 0 : 1;
  const table = useRef<HTMLDivElement>(null);
  useTravel(table, scene.step);
  const player = (seat: 0 | 1): JSX.Element => (
    <div class={seat === near ? "cw-player cw-near" : "cw-player"}>
      <b class="cw-player-name">
        {players[seat]}
        {roles[seat] && <small> {roles[seat]}</small>}
      </b>
      <div class="cw-holding" data-place={`hand${seat}`}>
        {hands && <Hand hand={hands[seat]} choosing={choosing?.seat === seat && choosing} />}
      </div>
      <div class="cw-chips">
        {piles?.server === seat && <span class="cw-server">server</span>}
        {piles && <Points points={piles.score[seat]} toWin={pointsToWin} />}
      </div>
    </div>
  );
  return (
    <div ref={table} class={piles ? "cw-felt cw-court" : "cw-felt cw-court cw-no-hands"}>
      {player(far)}
      <div class="cw-lines">
        {piles && <Pile name="Deck" count={piles.deck} />}
        <Half end="far" seat={far} scene={scene} />
        <Half end="near" seat={near} scene={scene} />
        {piles && <Pile name="Discards" count={piles.discards} />}
      </div>
      {player(near)}
    </div>
  );
}

/** On a small screen the button that changed the court may lie far below it. */
export function bringCourtIntoView(root: Element | null | undefined): void {
  root?.querySelector(".cw-court")?.scrollIntoView({ block: "nearest" });
}

function Half(props: { end: "near" | "far"; seat: 0 | 1; scene: CourtScene }): JSX.Element {
  const { end, seat, scene } = props;
  const { shots, by, awaited, told } = scene;
  const [shot, isLatest] = [shots[seat], seat === by];
  const isAnswered = !isLatest && told?.comparison && !told.note;
  const note = isLatest && told?.note;
  const journey = (card: string, index: number) => ({
    id: card.match(/[♣♦♥♠]/) ? card : `${seat}/${index}/${card}`,
    from: `hand${seat}`,
    to: "Discards",
  });
  return (
    <div class={`cw-half cw-half-${end}${isAnswered ? " cw-answered" : ""}`}>
      {isLatest && awaited && <p class="cw-awaited">{awaited}</p>}
      {shot && (
        <>
          <span class="cw-spoken">{shot.spoken}</span>
          <Fan cards={shot.cards} marked={told?.comparison?.marked[+isLatest]} journey={journey} />
          {note && (
            <b class={`cw-call cw-${note}`}>
              <Icon name={note === "won" ? "check" : "close"} />{" "}
              {note === "won" ? "Not returned" : "Fault"}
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
