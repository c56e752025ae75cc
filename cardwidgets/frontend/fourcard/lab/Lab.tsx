/** The odds lab: four pages, one sentence, and exact odds that wait to be asked for. */

import type { JSX } from "preact";
import type { OddsLabTraits, Statement } from "../../scenes";
import { FileNote } from "../../shared/controls/FileNote";
import type { Host } from "../../shared/host/host";
import { answering } from "../../shared/shell/keys";
import { Pane } from "../../shared/shell/Pane";
import { isProjected } from "../../shared/shell/presenting";
import { Shell } from "../../shared/shell/Shell";
import { useCounted } from "../../shared/words/hands";
import { guessAt } from "../../shared/words/Prediction";
import { Sentence } from "../../shared/words/Sentence";
import { ClassCounts } from "./ClassCounts";
import { Experiment, ExperimentActions, isGuessing, nextInDemonstration } from "./Experiment";
import { PairGrid } from "./PairGrid";
import { RulesForm, UseRules } from "./RulesForm";
import { ownGuess, type TabProps } from "./scene";
import "./lab.css";

interface Tab {
  Page(props: TabProps): JSX.Element;
  words(props: TabProps): Statement;
}

const ABOUT_COUNTS = {
  headline: "Played with real cards?",
  details:
    "Type in how many rounds ended each way, for one pair of players at a time. Together you know more than any one pair does.",
};
const ABOUT_RULES = {
  headline: "The deck is our ruling, so try your own.",
  details: "A change starts a new experiment. Class counts stay with their own deck.",
};

const TABS: Tab[] = [
  { Page: Experiment, words: experimentWords },
  { Page: PairGrid, words: gridWords },
  { Page: ClassCounts, words: classWords },
  { Page: RulesForm, words: () => ABOUT_RULES },
];

export function Lab({ host }: { host: Host<OddsLabTraits> }): JSX.Element {
  const scene = host.get("_scene");
  const { exact: shown, ...otherAnswers } = host.get("_answers");
  const revealed = shown !== undefined;
  const props = { host, exact: revealed ? scene.exact : undefined };
  const tabs = host
    .get("_actions")
    .filter((a) => a.look === "tab" && !(host.offline && a.needsPython));
  const at = host.get("_tab");
  const { Page, words } = TABS[at] as Tab;
  const { headline, details } = words(props);
  // The exact odds may be shown on any page, and the votes are only on the first.
  useCounted("class", guessAt(host, "class").votes, scene.prediction.right ?? []);

  const turn = (by: number): void => tabs[at + by] && host.set({ _tab: at + by });
  const onKey = (event: KeyboardEvent): boolean => {
    const demonstrating = Page === Experiment && isProjected(event);
    const next = (demonstrating && nextInDemonstration(props)) || (() => turn(1));
    return answering({ PageDown: next, PageUp: () => turn(-1) })(event);
  };
  const toggleExact = (): void =>
    revealed ? host.set({ _answers: otherAnswers }) : guessAt(host, "exact").give();
  return (
    <Shell
      host={host}
      name="4 Card! odds lab"
      kind="cw-lab"
      handlers={{ exact: { pressed: revealed, onClick: toggleExact } }}
      withoutKernel="You can still read the charts and show the exact odds."
      onKey={onKey}
    >
      <div class="cw-lab-page">
        <FileNote host={host} />
        <Sentence>
          <b>{headline}</b> {details}
        </Sentence>
        <Pane key={at} class="cw-findings">
          <Page key={scene.about} {...props} />
          <p class="cw-about">
            <b>The deck in use:</b> {scene.about}
          </p>
        </Pane>
        {Page === Experiment && <ExperimentActions key={scene.about} {...props} />}
        {Page === RulesForm && <UseRules {...props} />}
      </div>
    </Shell>
  );
}

function exactly({ host, exact }: TabProps): string {
  return exact ? ` ${host.get("_scene").exactly}` : "";
}

function experimentWords(props: TabProps): Statement {
  const { host } = props;
  const { finding, progress } = host.get("_run");
  const { question } = host.get("_scene").prediction;
  if (isGuessing(props)) return { headline: "Guess first.", details: question };
  if (progress && finding) return finding;
  const start = host.offline ? "No rounds were played." : "Now play some rounds, and watch.";
  const { headline, details } = finding ?? { headline: start, details: "" };
  const guess = ownGuess(host);
  const guessed = guess === undefined ? "" : ` ${host.say("guessed", { guess })}`;
  return { headline, details: details + exactly(props) + guessed };
}

function gridWords(props: TabProps): Statement {
  const onward = exactly(props) || " What share of the grid does each outcome cover?";
  const { intro } = props.host.get("_scene").grid;
  return { headline: "Count instead of playing.", details: intro + onward };
}

function classWords(props: TabProps): Statement {
  const { finding } = props.host.get("_class");
  return finding ? { ...finding, details: finding.details + exactly(props) } : ABOUT_COUNTS;
}
