import type { JSX } from "preact";
import type { FourCardFrame, RoundStepperTraits } from "../scenes";
import type { Host } from "../shared/host/host";
import { Shell } from "../shared/shell/Shell";
import { useCopying } from "../shared/stepping/copying";
import { MoveList } from "../shared/stepping/MoveList";
import { stepHandlers } from "../shared/stepping/StepControls";
import { type Stepping, useStepping } from "../shared/stepping/stepping";
import { Round } from "./Round";

/** The table shows this too, to step through its own game. */
export function Steps({ stepping }: { stepping: Stepping<FourCardFrame> }): JSX.Element {
  const { frame, step, guess, quizzed } = stepping;
  const moves = <MoveList {...stepping} />;
  return <Round frame={frame} step={step} guess={quizzed ? guess : undefined} beside={moves} />;
}

export function RoundStepper({ host }: { host: Host<RoundStepperTraits> }): JSX.Element {
  const stepping = useStepping(host);
  const copy = useCopying(host.get("_walkthrough"));
  return (
    <Shell
      host={host}
      name="4 Card! stepper"
      kind="cw-fourcard"
      handlers={{ copy, ...stepHandlers(stepping) }}
      withoutKernel="You can still step through the cards."
      onKey={stepping.onKey}
    >
      <Steps stepping={stepping} />
    </Shell>
  );
}
