/** The scene's questions, joined with the answers that they have had. */

import type { MarkScene, QuizItem, QuizScene, QuizTraits } from "../scenes";
import type { Host } from "../shared/host/host";
import { type Guess, guessAt } from "../shared/words/Prediction";

export type QuizHost = Host<QuizTraits>;

/** A question, and what has become of it. */
export interface Entry {
  item: QuizItem;
  guess: Guess;
  done: boolean;
  /** Undefined while it is open, and when the answer was only revealed. */
  given: MarkScene | undefined;
}

export function entriesOf(host: QuizHost, scene: QuizScene): Entry[] {
  return scene.items.map((item, index) => {
    const guess = guessAt(host, index);
    const given = typeof guess.answer === "number" ? item.marks[guess.answer] : undefined;
    return { item, guess, done: guess.answer !== undefined, given };
  });
}
