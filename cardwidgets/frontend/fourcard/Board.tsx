/** The felt: a row of face-down cards for each player, and the middle where cards turn up. */

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { CatScene, FourCardFrame, MeetingScene } from "../scenes";
import { Cat, Cheer } from "../shared/acting/Cheer";
import type { Journey } from "../shared/cards/CardFrame";
import { useTravel } from "../shared/cards/travel";
import { FourCard, ShapeIcon } from "./FourCard";
import { Pickable } from "./Pickable";
import "./board.css";

const PLACES = [0, 1, 2, 3];

export interface BoardProps {
  frame: FourCardFrame;
  /** Cards travel when this goes up by one. */
  step: number;
  /** The frame's question is open, so its points are held back. */
  asking: boolean;
  /** The seats that may pick now. */
  pickers?: readonly number[];
  onPick?: (seat: number, place: number) => Promise<unknown>;
  /** The face of the far player. */
  cat?: CatScene | null;
  /** The seat at the bottom. */
  near?: 0 | 1;
}

/** An `acting` takes the place of the middle. */
export function Board(props: BoardProps & { acting: ComponentChildren }): JSX.Element {
  const { frame, step, asking, pickers = [], onPick, cat, near = 0, acting } = props;
  const far = near ? 0 : 1;
  const felt = useRef<HTMLDivElement>(null);
  const middle = useRef<HTMLDivElement>(null);
  const points = asking ? undefined : frame.points;
  useTravel(felt, step);

  const journey = (seat: number, place: number): Journey => ({
    id: `${frame.roundNumber} ${seat} ${place}`,
    from: "deck",
  });

  // A card that was dragged to the middle has made its journey.
  const dropped = useRef({ id: "", step });
  const arrival = (trip: Journey): Journey =>
    dropped.current.id === trip.id && dropped.current.step + 1 === step
      ? { id: `${trip.id} dropped` }
      : { id: trip.id };

  const hand = (seat: 0 | 1, corner?: ComponentChildren): JSX.Element => {
    const { name, total, newTotal, played } = frame.seats[seat];
    const card = (place: number): JSX.Element => {
      if (played.some((each) => each.place === place)) return <span key={place} class="cw-gap" />;
      const back = <FourCard key={place} name="" journey={journey(seat, place)} />;
      if (!onPick || !pickers.includes(seat)) return back;
      return (
        <Pickable
          key={place}
          label={`${name}: pick card ${place + 1}`}
          target={middle}
          takesFocus={seat === pickers[0] && place === 0}
          onPick={(wasDropped) => {
            dropped.current = { id: wasDropped ? journey(seat, place).id : "", step };
            return onPick(seat, place);
          }}
        >
          {back}
        </Pickable>
      );
    };
    return (
      <div class={`cw-seat cw-seat-${seat ^ near}`}>
        <p class="cw-sitter">
          {seat === 1 && cat && <Cat cat={cat} mood={asking ? undefined : frame.mood} />}
          <b>{name}</b>
          {total !== null && (
            <span class="cw-total">
              {asking ? total : newTotal}
              <span class="cw-spoken"> in all</span>
              {!!points?.[seat] && <i key={step} data-gain={`+${points[seat]}`} />}
            </span>
          )}
        </p>
        <div class="cw-down">{PLACES.map(card)}</div>
        <div class="cw-corner">{corner}</div>
      </div>
    );
  };

  const lane = (seat: 0 | 1): JSX.Element => {
    const { name, played } = frame.seats[seat];
    const scores = (points?.[seat] ?? 0) > 0;
    return (
      <div class={`cw-lane cw-lane-${seat ^ near}${points ? " cw-scored" : ""}`}>
        <span class="cw-spoken">{name}</span>
        <div>
          {played.length === 0 && <span class="cw-gap" />}
          {played.map(({ place, card }, index) => (
            <FourCard
              key={place}
              name={card}
              marked={scores && index === played.length - 1}
              journey={arrival(journey(seat, place))}
            />
          ))}
        </div>
        {points && <b class={scores ? "cw-gain" : "cw-gain cw-none"}>+{points[seat]}</b>}
      </div>
    );
  };

  const deck = frame.deck !== null && (
    <p class="cw-stock" data-place="deck">
      <b>{frame.round}</b>
      <span>Deck: {frame.deck}</span>
    </p>
  );
  return (
    <div ref={felt} class={acting ? "cw-felt cw-board cw-explaining" : "cw-felt cw-board"}>
      {hand(far, deck)}
      {acting || (
        <div ref={middle} class="cw-middle">
          {lane(near)}
          {lane(far)}
          {frame.meeting && !asking && <Meeting key={step} {...frame.meeting} />}
        </div>
      )}
      {hand(near)}
      {frame.cheer && !asking && <Cheer words={frame.cheer} />}
    </div>
  );
}

/** The shapes meet, and then the numbers are compared. The sentence says the same. */
function Meeting({ shapes: [first, sign, second], numbers }: MeetingScene): JSX.Element {
  return (
    <div class="cw-meeting" aria-hidden="true">
      <b>
        <ShapeIcon shape={first} /> {sign} <ShapeIcon shape={second} />
      </b>
      <b>{numbers.join(" ")}</b>
    </div>
  );
}
