/** One question with its marks, which come with the scene. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { drawFourCard } from "../fourcard/FourCard";
import type { MarkScene } from "../scenes";
import { Acting } from "../shared/acting/Acting";
import { Stage } from "../shared/shell/Stage";
import { Judgement } from "../shared/words/Prediction";
import { Sentence } from "../shared/words/Sentence";
import { Why } from "../shared/words/Source";
import { drawCard, Suited } from "../tennis/Cards";
import { Caption } from "../tennis/Headlined";
import { Answering } from "./Asked";
import { type AnsweredHost, type Entry, noteMark } from "./scene";

interface Props {
  host: AnsweredHost;
  /** With none, the quiz has come to its `ending`. */
  entry: Entry | undefined;
  step: number;
  intro?: ComponentChildren;
  ending?: { said: ComponentChildren; table: ComponentChildren };
  /** The question's words. */
  children: ComponentChildren;
}

export function Question({ host, entry, step, intro, ending, children }: Props): JSX.Element {
  const mark = entry && shownMark(entry);
  const key = `${step} ${entry?.item.line}`;
  const [closedAt, setClosedAt] = useState<string>();
  const why = closedAt !== key;
  const answered = useRef("");
  useLayoutEffect(() => {
    if (answered.current === key) noteMark(host, entry?.given);
    answered.current = "";
  }, [entry?.given]);
  const onAnswer = (answer: string): void => {
    answered.current = key;
    const place = entry?.item.marks.findIndex(({ code }) => code === answer) ?? -1;
    if (place >= 0) entry?.guess.give(place);
    else void host.request("answer", { step, answer });
  };
  const { fourCard, piles } = entry?.item.asked ?? {};
  const isActed = !!mark?.acting.length;
  const acting = isActed && why && (
    <div class="cw-felt cw-quiz-acting">
      <Acting
        beats={mark.acting}
        card={fourCard ? drawFourCard : drawCard}
        labels={fourCard ? piles?.map(({ label }) => label) : undefined}
      />
    </div>
  );
  const table = entry && (
    <Answering
      key={key}
      asked={entry.item.asked}
      guess={entry.guess}
      marked={mark && { ...entry.item, given: entry.given }}
      {...{ acting, onAnswer }}
    />
  );
  const setWhy = (open: boolean): void => setClosedAt(open ? undefined : key);
  const aside = mark && (
    <Why source={mark.source} open={why} setOpen={isActed ? setWhy : undefined} />
  );
  return (
    <Stage
      class={mark ? "cw-upright cw-marking" : "cw-upright"}
      intro={intro}
      table={table ?? ending?.table}
    >
      {children}
      <div class={mark || !entry ? "cw-quiz-mark" : "cw-quiz-mark cw-quiz-waiting"}>
        <Sentence aside={aside}>
          {entry ? <Marking host={host} entry={entry} /> : ending?.said}
        </Sentence>
      </div>
      <Caption text={mark?.ruling} />
    </Stage>
  );
}

/** The learner's own mark or, when the answer was only revealed, a right one. */
function shownMark({ item, done, given }: Entry): MarkScene | undefined {
  return done ? (given ?? item.solution) : undefined;
}

/** The sentence about this very answer. */
function Marking({ host, entry }: { host: AnsweredHost; entry: Entry }): JSX.Element | null {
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
