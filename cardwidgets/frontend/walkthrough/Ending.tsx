/** The summary, which is a quiz's, and the results to hand in. */

import type { JSX } from "preact";
import type { Results } from "../quiz/results";
import { headline, RuleTable } from "../quiz/Summary";
import { DownloadResults, NameBox, StartAgain } from "../quiz/Whose";
import { Pane } from "../shared/shell/Pane";
import { Stage } from "../shared/shell/Stage";
import { Sentence } from "../shared/words/Sentence";
import { polled } from "./Counting";
import { Onward } from "./Onward";
import type { Pager } from "./pager";

export function Ending({ pager, results }: { pager: Pager; results: Results }): JSX.Element {
  const { host } = pager;
  const { entries } = results;
  const polls = polled(pager);
  const count = entries.filter(({ given, guess }) => !given && !guess.votes.some(Boolean)).length;
  const tried = count < entries.length || polls.length > 0;
  const isCut = host.get("_quiz").items.length > entries.length;
  const table = (
    <>
      <Pane class="cw-quiz-rules">
        <RuleTable results={results} polled={polls} />
      </Pane>
      <Onward host={host} />
      <div class="cw-row cw-quiz-afterwards cw-not-presented">
        {entries.length > 0 && (
          <>
            <NameBox results={results} comesLast />
            <DownloadResults results={results}>Download the results</DownloadResults>
          </>
        )}
        <StartAgain results={results} />
      </div>
    </>
  );
  return (
    <Stage table={table}>
      <Sentence>
        <b>{tried ? headline(results, polls) : "That is the end."}</b>{" "}
        {tried && host.say(count > 0 ? "skipped" : "firstTries", { count })}{" "}
        {isCut && host.say("cut", { count: entries.length })}
      </Sentence>
    </Stage>
  );
}
