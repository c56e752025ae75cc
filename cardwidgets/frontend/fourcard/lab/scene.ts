/** Reading the odds lab's scenes. An outcome goes by a one-letter mark. */

import type { Estimate, LabScene, OddsLabTraits, Sample } from "../../scenes";
import type { Host } from "../../shared/host/host";
import { guessAt } from "../../shared/words/Prediction";

/** The mark of the outcome that the learner guesses: a round won on the same shape. */
export const GUESSED = "s";

export type Names = Record<string, string>;
export type ExactOdds = LabScene["exact"];

export interface TabProps {
  host: Host<OddsLabTraits>;
  /** Undefined until the exact odds have been asked for. */
  exact: ExactOdds | undefined;
}

/** The learner's guess, out of 100, if one was made. */
export function ownGuess(host: TabProps["host"]): number | undefined {
  const { answer } = guessAt(host, "guess");
  return answer === "shown" ? undefined : answer;
}

export function countOf(sample: Sample, mark: string): Estimate {
  return sample.counts[mark] ?? { value: 0, low: 0, high: 1 };
}

export function shareOf(sample: Sample, mark: string): number {
  return countOf(sample, mark).value / sample.rounds;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}

export function rangeOf(sample: Sample, mark: string): string {
  const { low, high } = countOf(sample, mark);
  return `${percent(low)} to ${percent(high)}`;
}

/** A form's boxes. They are in a trait, so that they are kept. `undefined` empties them. */
export function formOf<F>(host: TabProps["host"], name: string, empty: F): [F, (form?: F) => void] {
  const typed = host.get("_typed")[name];
  const type = (form?: F): void => {
    const { [name]: _, ...others } = host.get("_typed");
    host.set({ _typed: form ? { ...others, [name]: JSON.stringify(form) } : others });
  };
  return [typed ? JSON.parse(typed) : empty, type];
}
