/** The parts of a court's sentence. */

import type { JSX } from "preact";
import { Button } from "../shared/Button";
import { Suited } from "./Cards";
import { type ComparisonScene, Source } from "./Comparison";

export function Told({ headline, rest }: { headline: string; rest: string }): JSX.Element {
  return (
    <>
      <b>
        <Suited text={headline} />
      </b>{" "}
      <Suited text={rest} />
    </>
  );
}

interface WhyProps {
  comparison: ComparisonScene;
  open: boolean;
  setOpen(open: boolean): void;
}

export function Why({ comparison, open, setOpen }: WhyProps): JSX.Element {
  return (
    <div class="cw-aside">
      <Source comparison={comparison} />
      <Button expanded={open} onClick={() => setOpen(!open)}>
        Why?
      </Button>
    </div>
  );
}
