/** How it went, rule by rule. */

import type { JSX } from "preact";
import { Table } from "../shared/charts/Table";
import { Button } from "../shared/controls/Button";
import { Icon } from "../shared/controls/Icon";
import type { Results } from "./results";
import type { Entry, QuizHost } from "./scene";
import { DownloadResults, StartAgain } from "./Whose";
import "../shared/words/pill.css";

export interface Tally {
  rule: string;
  game: string;
  right: number;
  all: number;
  mixUps: Set<string>;
}

/**
 * A learner's answers or, where the class raised hands, those hands. The worst come first.
 * A walkthrough has also `polled` the class on pages that ask no question of the results.
 */
function tallies(entries: readonly Entry[], byHands: boolean, polled: Tally[] = []): Tally[] {
  const found = new Map<string, Tally>();
  for (const { item, guess, done, given } of entries) {
    const hands = guess.votes.map((count, at) => [item.marks[at], count] as const);
    for (const [mark, count] of byHands ? hands : ([[given, 1]] as const)) {
      if (!done || !mark || !count) continue;
      const [rule, game] = [(byHands ? item : mark).rule, item.asked.game];
      const tally = found.get(rule) ?? { rule, game, right: 0, all: 0, mixUps: new Set() };
      tally.right += mark.right ? count : 0;
      tally.all += count;
      if (mark.mixUp) tally.mixUps.add(mark.mixUp.name);
      found.set(rule, tally);
    }
  }
  return [...found.values(), ...polled].sort((a, b) => a.right / a.all - b.right / b.all);
}

function wentByHands(entries: readonly Entry[], polled: Tally[] = []): boolean {
  return polled.length > 0 || entries.some(({ done, guess }) => done && guess.votes.some(Boolean));
}

export function headline({ host, entries }: Results, polled?: Tally[]): string {
  const set = entries.filter(({ item }) => !item.practice);
  if (wentByHands(entries, polled)) {
    const rows = tallies(entries, true, polled);
    const sum = (part: "right" | "all"): number => rows.reduce((n, row) => n + row[part], 0);
    return host.say("votes", { right: sum("right"), all: sum("all") });
  }
  if (set.every(({ done, given }) => done && !given)) return host.say("lastQuestion");
  return host.say("score", {
    right: set.filter(({ given }) => given?.right).length,
    all: set.length,
  });
}

export function advice(host: QuizHost, entries: readonly Entry[]): string {
  const open = entries.filter(({ done }) => !done).length;
  if (open && entries.at(-1)?.item.practice) return "Some rules still need practice.";
  if (open) return host.say("toDo", { count: open });
  const [worst] = tallies(entries, wentByHands(entries));
  if (!worst) return "Every answer has been shown.";
  if (worst.right === worst.all) {
    const shown = wentByHands(entries) ? 0 : entries.filter(({ given }) => !given).length;
    return shown ? host.say("onlyShown", { count: shown }) : "Not one miss. Well played!";
  }
  const mastered = host.get("practice") && !Object.values(host.get("_to_master")).some(Boolean);
  if (mastered && !wentByHands(entries)) return "Every rule that you missed is now mastered.";
  return host.say("worstRule", { rule: host.get("_scene").rules[worst.rule] });
}

interface TableProps {
  results: Results;
  toMaster?: Record<string, number>;
  polled?: Tally[];
}

export function RuleTable({ results, toMaster = {}, polled }: TableProps): JSX.Element | null {
  const { host, scene, entries } = results;
  const byHands = wentByHands(entries, polled);
  const rows = tallies(entries, byHands, polled).map(({ rule, game, right, all, mixUps }) => {
    const mastered = !byHands && toMaster[rule] === 0;
    const fine = right === all || mastered;
    const notes = [game, ...[...mixUps].map((name) => host.say("mixUpNote", { name }))];
    const heading = (
      <>
        <span class={fine ? "cw-right" : "cw-wrong"}>
          <Icon name={fine ? "check" : "close"} />
        </span>
        <span>
          {scene.rules[rule] ?? rule} {mastered && <span class="cw-pill">mastered</span>}{" "}
          <small>{notes.join(" · ")}</small>
        </span>
      </>
    );
    const share = (
      <span class="cw-votes" style={{ "--share": `${(100 * right) / all}%` }}>
        {right} of {all}
      </span>
    );
    return { cells: [heading, share] };
  });
  const head = ["Rule", byHands ? "Votes right" : "Right"];
  return rows.length > 0 ? <Table kind="cw-quiz-summary" head={head} rows={rows} /> : null;
}

/** What there is to do after the last question. */
export function Afterwards({ host, results }: { host: QuizHost; results: Results }): JSX.Element {
  const { entries } = results;
  const open = entries.findIndex(({ done }) => !done);
  const missed = Object.values(host.get("_to_master")).some(Boolean);
  return (
    <div class="cw-row cw-quiz-afterwards">
      {open >= 0 && (
        <Button primary onClick={() => host.set({ step: open })}>
          {entries[open]?.item.practice ? "Keep practising" : `Go to question ${open + 1}`}
        </Button>
      )}
      {open < 0 && missed && !host.get("practice") && (
        <Button primary onClick={() => host.set({ practice: true })}>
          Practise what I missed
        </Button>
      )}
      <DownloadResults results={results}>Download the results</DownloadResults>
      {results.answered && <StartAgain results={results} />}
    </div>
  );
}
