/** The summary, which is a quiz's, and the results to hand in. */

import type { JSX } from "preact";
import { naming } from "../quiz/Progress";
import { headline, RuleTable } from "../quiz/Summary";
import { DownloadResults, NameBox } from "../quiz/Whose";
import { Sentence } from "../shared/words/Sentence";
import { polled } from "./Counting";
import { StartAgain } from "./Menu";
import { asQuiz, type Work } from "./results";
import type { Walking } from "./walking";

export function Ending({ walking, work }: { walking: Walking; work: Work }): JSX.Element {
  const { host } = walking;
  const { entries, scene, file } = work;
  const polls = polled(walking);
  const untried = entries.filter(({ given, guess }) => !given && !guess.votes.some(Boolean)).length;
  const tried = untried < entries.length || polls.length > 0;
  return (
    <>
      <Sentence>
        <b>{tried ? `${headline(entries, polls)}.` : "That is the end."}</b>{" "}
        {tried && "Only first tries count."}
        {tried && untried > 0 && ` Skipped, or only shown: ${untried}.`}
        {host.get("_quiz").items.length > entries.length &&
          ` The results hold the first ${entries.length} questions.`}
      </Sentence>
      <RuleTable entries={entries} rules={scene.rules} toMaster={{}} polled={polls} />
      <div class="cw-row cw-quiz-afterwards cw-not-presented">
        {entries.length > 0 && (
          <>
            <NameBox
              {...naming(asQuiz(host))}
              answered={entries.some(({ done }) => done)}
              onStart={work.restart}
              comesLast
            />
            <DownloadResults {...naming(asQuiz(host))} file={file}>
              Download the results
            </DownloadResults>
          </>
        )}
        <StartAgain work={work} />
      </div>
    </>
  );
}
