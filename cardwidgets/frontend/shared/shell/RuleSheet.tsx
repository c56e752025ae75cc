import type { JSX } from "preact";
import { Pane } from "./Pane";

/** Python has made this HTML safe: see `pictures/rule_sheets.py`. */
export function RuleSheet({ html = "", over }: { html?: string; over?: boolean }): JSX.Element {
  return (
    <Pane
      class={over ? "cw-rule-sheet cw-panel" : "cw-rule-sheet"}
      role="region"
      aria-label="The rules"
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
