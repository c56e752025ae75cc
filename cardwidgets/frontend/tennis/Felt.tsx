/** The felt: a player at each end, and the shots either side of the net. */

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { CourtScene, CourtSetting } from "../scenes";
import { Cat, Cheer } from "../shared/acting/Cheer";
import { CardFrame } from "../shared/cards/CardFrame";
import { useTravel } from "../shared/cards/travel";
import { Fan } from "./Cards";
import { type Choosing, Hand } from "./Hand";
import "./court.css";

/** Past this many points to win, the score is a number alone. */
const MOST_CHIPS = 9;

export interface FeltProps {
  setting: CourtSetting;
  scene: CourtScene;
  choosing?: Choosing;
  /** What stands either side of the net, in a scene that has no piles. */
  sides?: ComponentChildren;
}

/** An `acting` takes the place of the court's lines. */
export function Felt(props: FeltProps & { acting: ComponentChildren }): JSX.Element {
  const { setting, scene, choosing, acting } = props;
  const { players, roles, near, pointsToWin, cat } = setting;
  const { piles, hands, told, step, by, shots } = scene;
  const far = near ? 0 : 1;
  const table = useRef<HTMLDivElement>(null);
  useTravel(table, scene.step);
  const player = (seat: 0 | 1): JSX.Element => (
    <div class={seat === near ? "cw-player cw-near" : "cw-player"}>
      <div class="cw-player-name">
        {seat === far && cat && <Cat cat={cat} mood={told?.moods[seat]} />}
        <b>
          {players[seat]}
          {roles[seat] && <small> {roles[seat]}</small>}
        </b>
      </div>
      <div class="cw-holding" data-place={`hand${seat}`}>
        {hands && <Hand hand={hands[seat]} choosing={choosing?.seat === seat && choosing} />}
      </div>
      <div class="cw-chips">
        {piles?.server === seat && <span class="cw-server">server</span>}
        {piles && <Points points={piles.score[seat]} toWin={pointsToWin} />}
      </div>
    </div>
  );
  const looks = `${hands ? "" : " cw-no-hands"}${acting ? " cw-explaining" : ""}`;
  return (
    <div ref={table} class={`cw-felt cw-court${looks}`}>
      {player(far)}
      {acting || (
        <div class="cw-lines">
          {piles && <Pile name="Deck" count={piles.deck} />}
          <Half end="far" seat={far} scene={scene} />
          <Half end="near" seat={near} scene={scene} />
          {piles && <Pile name="Discards" count={piles.discards} />}
          {props.sides}
          {shots[by] && !told?.cheer && (
            <i
              key={step}
              class="cw-ball"
              style={`--way:${by === near ? -1 : 1}`}
              data-fault={told?.fault}
            />
          )}
        </div>
      )}
      {player(near)}
    </div>
  );
}

function Half(props: { end: "near" | "far"; seat: 0 | 1; scene: CourtScene }): JSX.Element {
  const { end, seat, scene } = props;
  const { shots, by, awaited, told } = scene;
  const [shot, isLatest] = [shots[seat], seat === by];
  const isAnswered = !isLatest && told?.comparison && !told.fault;
  const journey = (card: string, index: number) => ({
    id: card.match(/[♣♦♥♠]/) ? card : `${seat}/${index}/${card}`,
    from: `hand${seat}`,
    to: "Discards",
  });
  return (
    <div class={`cw-half cw-half-${end}${isAnswered ? " cw-answered" : ""}`}>
      {!isLatest && told?.cheer && <Cheer words={told.cheer} />}
      {isLatest && awaited && <p class="cw-awaited">{awaited}</p>}
      {shot && (
        <>
          <span class="cw-spoken">{shot.spoken}</span>
          <Fan cards={shot.cards} marked={told?.comparison?.marked[+isLatest]} journey={journey} />
          {isLatest && told?.fault && <b class="cw-call">Fault</b>}
        </>
      )}
    </div>
  );
}

function Pile({ name, count }: { name: string; count: number | null }): JSX.Element | null {
  return count === null ? null : (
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
