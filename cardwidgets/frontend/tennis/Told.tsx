import type { JSX } from "preact";
import { Suited } from "./Cards";

/** A sentence that opens in bold. */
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
