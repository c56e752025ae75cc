/** A quiz. Its marks come with the scene, so answering and downloading need no kernel. */

import type { JSX } from "preact";
import { Button } from "../shared/controls/Button";
import { FileNote } from "../shared/controls/FileNote";
import { Open } from "../shared/controls/Files";
import { answering, walking } from "../shared/shell/keys";
import { isProjected, useProjector } from "../shared/shell/presenting";
import { Shell } from "../shared/shell/Shell";
import { Sentence } from "../shared/words/Sentence";
import { KeptWork } from "../shared/work/KeptWork";
import { Suited } from "../tennis/Cards";
import { useAttempt } from "./attempt";
import { resultsFile, resultsFileName } from "./csv";
import { openResults, useKeptOverReload } from "./offline";
import { naming, Progress } from "./Progress";
import { Grounds, Marking, Question } from "./Question";
import { Afterwards, advice, headline, Summary } from "./Summary";
import { type Entry, entriesOf, type QuizHost } from "./scene";
import { DownloadResults } from "./Whose";
import "./quiz.css";

const WITHOUT_KERNEL =
  "You can still answer. Press Download to keep your answers, and Open to bring them back later.";

export function Quiz({ host }: { host: QuizHost }): JSX.Element {
  const scene = host.get("_scene");
  useKeptOverReload(host, scene);
  const attempt = useAttempt(host);
  const entries = entriesOf(host, scene);
  const [last, name] = [entries.length, host.get("name")];
  const step = Math.min(host.get("step"), last);
  const entry = entries[step];

  const go = (wanted: number): void => host.set({ step: Math.max(0, Math.min(last, wanted)) });
  const [next, previous] = [(): void => go(step + 1), (): void => go(step - 1)];
  const onKey = (event: KeyboardEvent): boolean => {
    // On a projector a clicker runs the whole quiz: it reveals the answer, and then moves on.
    const reveals = isProjected(event) && entry && !entry.done;
    return answering({
      ...walking(next, previous),
      PageDown: reveals ? () => entry.guess.give() : next,
      Home: () => go(0),
      End: () => go(last),
    })(event);
  };
  const open = (data: string): boolean | Promise<boolean> =>
    host.offline ? openResults(host, scene, data) : host.request("open", { data });
  const answered = entries.filter(({ done }) => done).length;
  const whose = `Answers by ${name.trim() || "someone who gave no name"}: ${answered} of ${last} done.`;
  const file = {
    fileName: resultsFileName(scene.title, name),
    text: resultsFile(scene, entries, name, attempt),
  };
  const controls = (
    <>
      <Button icon="previous" short off={step === 0} onClick={previous}>
        Previous
      </Button>
      <Button icon="next" primary={entry?.done} off={!entry} onClick={next}>
        Next
      </Button>
      <b class="cw-quiz-title">{scene.title}</b>
      <DownloadResults {...naming(host)} file={file} />
      <Open onFile={open} />
    </>
  );
  const onward = entry?.done && <Onward isLast={step + 1 === last} onClick={next} />;
  return (
    <Shell
      host={host}
      name={scene.title}
      kind="cw-quiz"
      controls={controls}
      withoutKernel={WITHOUT_KERNEL}
      onKey={onKey}
    >
      <KeptWork host={host} text={file.text} whose={answered ? whose : ""} open={open} />
      <FileNote host={host} />
      <Progress host={host} entries={entries} step={step} />
      <Heading host={host} entries={entries} step={step} />
      {entry && <Question key={`${step} ${entry.item.line}`} {...{ host, entry, step }} />}
      <div class={entry?.done || !entry ? "cw-quiz-mark" : "cw-quiz-mark cw-quiz-waiting"}>
        <Sentence aside={onward}>
          {entry ? <Marking entry={entry} /> : advice(host, entries)}
        </Sentence>
      </div>
      {entry ? (
        <Grounds entry={entry} />
      ) : (
        <>
          <Summary host={host} entries={entries} />
          <Afterwards host={host} entries={entries}>
            <DownloadResults {...naming(host)} file={file}>
              Download the results
            </DownloadResults>
          </Afterwards>
        </>
      )}
    </Shell>
  );
}

/** Next, within reach of the explanation. On a projector the clicker does that. */
function Onward({ isLast, onClick }: { isLast: boolean; onClick: () => void }): JSX.Element | null {
  if (useProjector()) return null;
  return (
    <Button primary once takesFocus onClick={onClick}>
      {isLast ? "See the results" : "Go on"}
    </Button>
  );
}

interface HeadingProps {
  host: QuizHost;
  entries: readonly Entry[];
  step: number;
}

/** It stays mounted, so that each new question is announced. */
function Heading({ host, entries, step }: HeadingProps): JSX.Element {
  const entry = entries[step];
  const set = entries.filter(({ item }) => !item.practice).length;
  const projector = useProjector();
  const needed = entry?.item.practice && !entry.done && host.get("_to_master")[entry.item.rule];
  const place = entry?.item.practice ? "Practice" : `Question ${step + 1} of ${set}`;
  const goal = needed === 1 ? "one more right answer" : "two right answers in a row";
  return (
    <div class="cw-quiz-ask" aria-live="polite" aria-atomic="true">
      <small>
        {entry ? `${place} · ${entry.item.game}` : "Results"}
        {/* This goes when the question is answered, which must not announce it again. */}
        <span aria-live="off">
          {needed && !projector ? ` · ${goal} will master this rule` : ""}
        </span>
      </small>
      <p>
        {entry?.item.setting && <Suited text={`${entry.item.setting} `} />}
        <b>{entry ? entry.item.prediction.question : headline(entries)}</b>
      </p>
      {entry && <span class="cw-spoken">{entry.item.piles.map((pile) => ` ${pile.spoken}`)}</span>}
    </div>
  );
}
