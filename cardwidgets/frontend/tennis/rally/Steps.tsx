/** A rally or a game, one move at a time. */

import type { ComponentChildren, JSX } from "preact";
import type { RallyFrame } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { Select } from "../../shared/controls/Select";
import { MoveList } from "../../shared/stepping/MoveList";
import { StepControls } from "../../shared/stepping/StepControls";
import type { Stepping } from "../../shared/stepping/stepping";
import { Suited } from "../Cards";
import { Review } from "../coaching/Review";
import { SaveGame } from "../table/TableControls";
import { RallyStage, type StageProps } from "./RallyStage";
import { type CourtHost, seatsShown } from "./scene";

type Props = { host: CourtHost; stepping: Stepping<RallyFrame>; children?: ComponentChildren };

/** `children` go under the list of moves, and `changes` alter what the stage is given. */
export function Steps(props: Props & { changes?: Partial<StageProps> }): JSX.Element {
  const { host, stepping, changes, children } = props;
  const { frame, step, guess, quizzed } = stepping;
  const [scene, reviewing] = [host.get("_scene"), host.get("_reviewing")];
  const seats = seatsShown(host.get("hands"));
  return (
    <RallyStage
      {...{ scene, frame, step, seats, reviewing }}
      guess={quizzed ? guess : undefined}
      {...changes}
    >
      {reviewing ? (
        <Review host={host} stepping={stepping} />
      ) : (
        <MoveList {...stepping} show={(what) => <Suited text={what} />}>
          {children}
        </MoveList>
      )}
    </RallyStage>
  );
}

export function StepsControls({ host, stepping, children }: Props): JSX.Element {
  const { frame, step } = stepping;
  const stepControls = (
    <>
      <StepControls host={host} stepping={stepping} />
      {children}
    </>
  );
  if (!frame.game) return stepControls;
  const { handChoices, oneHand } = host.get("_scene");
  const table = host.get("_tables").game;
  const reviewing = host.get("_reviewing");
  // With one hand on show, that is the one to play.
  const seats = seatsShown(host.get("hands"));
  const playOn = (): unknown =>
    host.request("play_from", { step, seat: seats.length === 1 ? seats[0] : null });
  return (
    <>
      {stepControls}
      {!host.offline && <span class="cw-break" />}
      {table && (
        <Button icon="previous" once onClick={() => host.set({ _place: "game" })}>
          Back to the game
        </Button>
      )}
      {!oneHand && (
        <Select
          label="Hands shown"
          options={handChoices}
          value={host.get("hands")}
          onChange={(hands) => host.set({ hands })}
        />
      )}
      {(!host.offline || host.get("_review").scores) && (
        <Button
          icon="chart"
          short
          once
          pressed={reviewing}
          onClick={() => host.set({ _reviewing: !reviewing })}
        >
          Review
        </Button>
      )}
      {!host.offline && (
        <Button icon="cards" once off={frame.game.over} onClick={playOn}>
          Play from here
        </Button>
      )}
      {table && <SaveGame record={table.record} />}
    </>
  );
}
