/** A teacher's own question, and a quiz's. */

import type { JSX } from "preact";
import { Asked } from "../quiz/Asked";
import { Question } from "../quiz/Question";
import { entryOf } from "../quiz/scene";
import type { ChoiceBlock } from "../scenes";
import { Stage } from "../shared/shell/Stage";
import { Judgement, Prediction } from "../shared/words/Prediction";
import { Sentence } from "../shared/words/Sentence";
import { Suited } from "../tennis/Cards";
import type { Pager } from "./pager";
import "../quiz/quiz.css";

export function Choice({ pager, block }: { pager: Pager; block: ChoiceBlock }): JSX.Element {
  const { guess } = pager;
  const { prediction, note, told, shown } = block;
  const { answer } = guess;
  const said = typeof answer === "number" ? told[answer] : undefined;
  const isRight = !!prediction.right?.some((place) => place === answer);
  const answers = (
    <div class="cw-quiz-answers cw-quiz-own">
      <Prediction guess={guess} {...prediction} show={(words) => <Suited text={words} />} />
    </div>
  );
  return (
    <Stage table={answers}>
      <Asked asked={{ question: prediction.question }} note={note} />
      <div class="cw-quiz-mark">
        <Sentence>
          {answer !== undefined && (
            <>
              {said && <Judgement right={isRight} words={said.headline} />}
              <Suited text={said?.details ?? shown} />
            </>
          )}
        </Sentence>
      </div>
    </Stage>
  );
}

export function QuizQuestion({ pager }: { pager: Pager }): JSX.Element | null {
  const { host, guess, question = -1 } = pager;
  const item = host.get("_quiz").items[question];
  if (!item) return null;
  return (
    <Question host={host} entry={entryOf(item, guess)} step={question}>
      <Asked asked={item.asked} />
    </Question>
  );
}
