/** A chip for each question, and the learner's name. */

import type { JSX } from "preact";
import { Icon } from "../shared/controls/Icon";
import type { Results } from "./results";
import type { Entry } from "./scene";
import { NameBox } from "./Whose";

interface Props {
  results: Results;
  step: number;
  go(step: number): void;
}

function stateOf({ done, given }: Entry): "right" | "wrong" | "revealed" | "to do" {
  if (given) return given.right ? "right" : "wrong";
  return done ? "revealed" : "to do";
}

export function Progress({ results, step, go }: Props): JSX.Element {
  const { entries } = results;
  const isUnderWay = step < entries.length && entries.some(({ done }) => done);
  // The arrow keys move between questions, so the chips need not be many stops for Tab.
  const chip = (index: number, name: string, look: string, face: JSX.Element | string) => (
    <button
      key={index}
      type="button"
      class={`cw-quiz-chip ${look}`}
      tabIndex={index === entries.length ? 0 : -1}
      aria-current={index === step ? "step" : undefined}
      aria-label={name}
      title={name}
      onClick={() => go(index)}
    >
      {face}
    </button>
  );
  return (
    <div class={`cw-row cw-quiz-progress${isUnderWay ? " cw-under-way" : ""}`}>
      <div>
        {entries.map((entry, index) => {
          const state = stateOf(entry);
          const icon = entry.given && <Icon name={entry.given.right ? "check" : "close"} />;
          const look = entry.done ? `cw-${state}` : "";
          return chip(index, `Question ${index + 1}: ${state}`, look, icon ?? `${index + 1}`);
        })}
        {chip(entries.length, "Results", "", "Results")}
      </div>
      <NameBox results={results} />
    </div>
  );
}
