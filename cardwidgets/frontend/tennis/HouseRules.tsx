import type { JSX } from "preact";

/** A reminder of the rules that differ from the default, so that no verdict comes as a surprise. */
export function HouseRules({ rules }: { rules: readonly string[] }): JSX.Element | null {
  if (rules.length === 0) return null;
  return (
    <p class="cw-row">
      <b>House {rules.length === 1 ? "rule" : "rules"}:</b> {rules.join("; ")}.
    </p>
  );
}
