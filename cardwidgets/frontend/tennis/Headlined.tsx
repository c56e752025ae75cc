import type { JSX } from "preact";
import type { Statement } from "../scenes";
import { Suited } from "./Cards";

/** A sentence that opens in bold. */
export function Headlined({ headline, details }: Statement): JSX.Element {
  return (
    <>
      <b>
        <Suited text={headline} />
      </b>{" "}
      <Suited text={details} />
    </>
  );
}

export function Caption({ text }: { text?: string | false | null }): JSX.Element | null {
  return text ? (
    <p class="cw-caption">
      <Suited text={text} />
    </p>
  ) : null;
}

export function HouseRules({ rules }: { rules: Statement | null }): JSX.Element | null {
  return (
    rules && (
      <small class="cw-row">
        <span>
          <b>{rules.headline}</b> {rules.details}
        </span>
      </small>
    )
  );
}
