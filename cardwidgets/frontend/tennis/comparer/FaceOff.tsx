import type { ComponentChildren, JSX } from "preact";
import type { ComparisonScene } from "../../scenes";
import { Icon } from "../../shared/controls/Icon";
import { Fan, type Pair } from "../Cards";
import "./face-off.css";

export const SIDES = [0, 1] as const;

const SIGNS = {
  first: ["beats", "M4 3l9 5-9 5"],
  second: ["loses to", "M12 3L3 8l9 5"],
  match: ["matches", "M3 5.5h10M3 10.5h10"],
  hidden: ["against", "M5 5.5a3 3 0 1 1 4.5 2.6Q8 9 8 10.5M8 14v.1"],
};

interface FaceOffProps {
  comparison: ComparisonScene;
  labels: Pair<string>;
  /** Show the cards and nothing else. */
  hidden?: boolean;
  under?: (side: 0 | 1) => ComponentChildren;
  between?: ComponentChildren;
}

/** The two shots, either side of the net. */
export function FaceOff({ comparison, labels, hidden, under, between }: FaceOffProps): JSX.Element {
  const result = hidden ? "hidden" : comparison.result;
  const [verb, sign] = SIGNS[result];
  const side = (at: 0 | 1): JSX.Element => (
    <div class="cw-side">
      <div class="cw-side-name">
        <span>{labels[at]}</span>
        {result === ["first", "second"][at] && (
          <b class="cw-pill cw-wins">
            <Icon name="check" /> Wins
          </b>
        )}
      </div>
      <Fan cards={comparison.shots[at]} marked={hidden ? [] : comparison.marked[at]} />
      {under?.(at)}
    </div>
  );
  return (
    <div class="cw-felt cw-face-off">
      {side(0)}
      <div class="cw-between">
        <div class="cw-sign">
          <svg class="cw-icon" viewBox="0 0 16 16" aria-hidden="true">
            <path d={sign} />
          </svg>
          {verb}
        </div>
        {between}
      </div>
      {side(1)}
    </div>
  );
}
