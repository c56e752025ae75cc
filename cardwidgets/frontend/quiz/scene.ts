/** The scene's questions, joined with the answers that they have had. */

import type { AnsweredTraits, MarkScene, QuizItem, QuizScene, QuizTraits } from "../scenes";
import type { AnyHost, Host } from "../shared/host/host";
import { type Guess, guessAt } from "../shared/words/Prediction";
import { note } from "../shared/work/notes";

export type QuizHost = Host<QuizTraits>;
/** A quiz's or a walkthrough's. */
export type AnsweredHost = Host<AnsweredTraits>;

/** A question, and what has become of it. */
export interface Entry {
  item: QuizItem;
  guess: Guess;
  done: boolean;
  /** Undefined while it is open, and when the answer was only revealed. */
  given: MarkScene | undefined;
}

export function entryOf(item: QuizItem, guess: Guess): Entry {
  const given = typeof guess.answer === "number" ? item.marks[guess.answer] : undefined;
  return { item, guess, done: guess.answer !== undefined, given };
}

export function entriesOf(host: AnsweredHost, scene: QuizScene): Entry[] {
  return scene.items.map((item, index) => entryOf(item, guessAt(host, index)));
}

/** Call it when a learner has just given this answer, and not when one is opened or resumed. */
export function noteMark(host: AnyHost, mark: MarkScene | undefined): void {
  if (mark && !mark.right) note(host, mark.rule);
}
