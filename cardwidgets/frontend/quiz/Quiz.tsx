/** A quiz. Its marks come with the scene, so answering and downloading need no kernel. */

import type { JSX } from "preact";
import { FileNote } from "../shared/controls/FileNote";
import { Open } from "../shared/controls/Files";
import { answering, onAndBack } from "../shared/shell/keys";
import { Pane } from "../shared/shell/Pane";
import { isProjected, useProjector } from "../shared/shell/presenting";
import { Shell } from "../shared/shell/Shell";
import { Asked } from "./Asked";
import { Progress } from "./Progress";
import { Question } from "./Question";
import { useResults, workOf } from "./results";
import { Afterwards, advice, headline, RuleTable } from "./Summary";
import type { Entry, QuizHost } from "./scene";
import { DownloadResults } from "./Whose";
import "./quiz.css";

export function Quiz({ host }: { host: QuizHost }): JSX.Element {
  const results = useResults(host, host.get("_scene"), { step: 0 });
  const { scene, entries } = results;
  const last = entries.length;
  const step = Math.min(host.get("step"), last);
  const entry = entries[step];

  const go = (wanted: number): void =>
    host.set({ step: Math.max(0, Math.min(host.get("_scene").items.length, wanted)) });
  const [next, previous] = [(): void => go(step + 1), (): void => go(step - 1)];
  const onKey = (event: KeyboardEvent): boolean => {
    // On a projector a clicker runs the whole quiz: it reveals the answer, and then moves on.
    const reveals = isProjected(event) && entry && !entry.done;
    return answering({
      ...onAndBack(next, previous),
      PageDown: reveals ? () => entry.guess.give() : next,
      Home: () => go(0),
      End: () => go(last),
    })(event);
  };
  const [name, done] = [results.name.trim(), entries.filter((each) => each.done).length];
  const begun = done > 0 || entries.some(({ guess }) => guess.votes.some(Boolean));
  const summary = host.say(name ? "answersBy" : "answersByNobody", { name, done, all: last });
  const ending = (
    <>
      <Pane class="cw-quiz-rules">
        <RuleTable results={results} toMaster={host.get("_to_master")} />
      </Pane>
      <Afterwards host={host} results={results} />
    </>
  );
  return (
    <Shell
      host={host}
      name={scene.title}
      kind="cw-quiz"
      handlers={{
        previous: { off: step === 0, onClick: previous },
        next: { primary: entry?.done, takesFocus: entry?.done, off: !entry, onClick: next },
        title: <b class="cw-quiz-title">{scene.title}</b>,
        download: <DownloadResults results={results} />,
        open: <Open onFile={results.open} />,
      }}
      sheet={entry?.item.asked.sheet}
      place={`${step}`}
      work={{
        ...workOf(results, { step }, (to) => go(to.step)),
        summary: begun ? summary : "",
        finished: done === last,
      }}
      withoutKernel={host.say("withoutKernel")}
      onKey={onKey}
    >
      <FileNote host={host} />
      <Question
        {...{ host, entry, step }}
        intro={<Progress results={results} step={step} go={go} />}
        ending={{ said: advice(host, entries), table: !entry && ending }}
      >
        <Asked asked={entry?.item.asked ?? { question: headline(results) }}>
          <Position host={host} entries={entries} step={step} />
        </Asked>
      </Question>
    </Shell>
  );
}

function Position(props: { host: QuizHost; entries: Entry[]; step: number }): JSX.Element {
  const { host, entries, step } = props;
  const { item, done } = entries[step] ?? {};
  const all = entries.filter((entry) => !entry.item.practice).length;
  const count = !useProjector() && item?.practice && !done && host.get("_to_master")[item.rule];
  const blanks = { number: step + 1, all, game: item?.asked.game };
  return (
    <small>
      {item ? host.say(item.practice ? "practice" : "question", blanks) : "Results"}
      {/* This goes when the question is answered, which must not announce it again. */}
      <span aria-live="off">{count ? ` · ${host.say("toMaster", { count })}` : ""}</span>
    </small>
  );
}
