/** A rally or a game, one move at a time. */

import type { JSX } from "preact";
import type { RallyFrame } from "../../scenes";
import { MoveList } from "../../shared/stepping/MoveList";
import type { Stepping } from "../../shared/stepping/stepping";
import { Suited } from "../Cards";
import { Court, type CourtProps } from "../Court";
import { Review } from "../coaching/Review";
import { type CourtHost, seenWith } from "./scene";

interface Props extends Partial<CourtProps> {
  host: CourtHost;
  stepping: Stepping<RallyFrame>;
}

export function Steps({ host, stepping, beside, ...changes }: Props): JSX.Element {
  const { frame, guess, quizzed } = stepping;
  const reviewing = host.get("_reviewing");
  return (
    <Court
      class={reviewing ? "cw-reviewing" : ""}
      setting={host.get("_setting")}
      scene={seenWith(frame, host.get("hands"))}
      asks={quizzed && frame.prediction && { guess, prediction: frame.prediction }}
      beside={
        <>
          {beside}
          {reviewing ? (
            <Review host={host} stepping={stepping} />
          ) : (
            <MoveList {...stepping} show={(what) => <Suited text={what} />} />
          )}
        </>
      }
      {...changes}
    />
  );
}
