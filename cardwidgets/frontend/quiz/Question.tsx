/** One question with its marks, which come with the scene. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MarkScene } from "../scenes";
import { Button } from "../shared/controls/Button";
import { Judgement } from "../shared/words/Prediction";
import { Source } from "../shared/words/Source";
import { Suited } from "../tennis/Cards";
import { Questions } from "../tennis/Questions";
import { Answering } from "./Asked";
import type { AnsweredHost, Entry } from "./scene";

interface Props {
  host: AnsweredHost;
  entry: Entry;
  step: number;
}

export function Question({ host, entry, step }: Props): JSX.Element {
  const { item, guess, done, given } = entry;
  const onAnswer = (answer: string): void => {
    const place = item.marks.findIndex(({ code }) => code === answer);
    if (place >= 0) guess.give(place);
    else void host.request("answer", { step, answer });
  };
  const marked = done ? { ...item, given } : undefined;
  return <Answering asked={item.asked} {...{ guess, marked, onAnswer }} />;
}

/** The learner's own mark or, when the answer was only revealed, a right one. */
function shownMark({ item, done, given }: Entry): MarkScene | undefined {
  return done ? (given ?? item.solution) : undefined;
}

/** The sentence about this very answer. */
export function Marking({ host, entry }: Omit<Props, "step">): JSX.Element | null {
  const { given } = entry;
  const mark = shownMark(entry);
  if (!mark) return null;
  const mixUp = given ? given.mixUp : commonestMixUp(entry);
  return (
    <>
      {given && <Judgement right={given.right} />}
      <Suited text={mark.text} />
      {mixUp && (
        <span class="cw-quiz-mix-up">
          {" "}
          <b>{host.say("mixUp", { name: mixUp.name })}</b> {mixUp.correction}
        </span>
      )}
    </>
  );
}

/** After a show of hands: the mix-up behind the wrong choice that most hands went up for. */
function commonestMixUp({ item, guess }: Entry): MarkScene["mixUp"] | undefined {
  const hands = guess.votes.map((count, at) => (item.marks[at]?.mixUp ? count : 0));
  return hands.some(Boolean) ? item.marks[hands.indexOf(Math.max(...hands))]?.mixUp : undefined;
}

/** Whose rule it is, and for two shots the questions. */
export function Grounds({ entry }: { entry: Entry }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const mark = shownMark(entry);
  if (!mark) return null;
  const { ruling, source, comparison } = mark;
  return (
    <>
      {ruling && (
        <p class="cw-other-reading">
          <Suited text={ruling} />
        </p>
      )}
      <div class="cw-quiz-grounds">
        <Source source={source} asked={open || !comparison} />
        {comparison && (
          <Button icon="down" expanded={open} onClick={() => setOpen(!open)}>
            The questions, in order
          </Button>
        )}
      </div>
      {comparison && open && <Questions {...comparison} otherReading="" />}
    </>
  );
}
