/** How it went, rule by rule. */

import type { JSX, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { Columns } from "../shared/charts/Table";
import { Button } from "../shared/controls/Button";
import { Icon } from "../shared/controls/Icon";
import { startAgain } from "./attempt";
import type { Entry, QuizHost } from "./scene";
import { WhoseTurn } from "./Whose";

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
      const [rule, game] = [(byHands ? item : mark).rule, item.game];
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

export function headline(entries: readonly Entry[], polled?: Tally[]): string {
  const set = entries.filter(({ item }) => !item.practice);
  if (wentByHands(entries, polled)) {
    const rows = tallies(entries, true, polled);
    const sum = (part: "right" | "all"): number => rows.reduce((n, row) => n + row[part], 0);
    return `${sum("right")} of ${sum("all")} votes were right`;
  }
  if (set.every(({ done, given }) => done && !given)) return "That was the last question";
  return `You got ${set.filter(({ given }) => given?.right).length} of ${set.length} right`;
}

export function advice(host: QuizHost, entries: readonly Entry[]): string {
  const open = entries.filter(({ done }) => !done).length;
  if (open && entries.at(-1)?.item.practice) return "Some rules still need practice.";
  if (open) return `${open === 1 ? "One question is" : `${open} questions are`} still to do.`;
  const [worst] = tallies(entries, wentByHands(entries));
  if (!worst) return "Every answer has been shown.";
  if (worst.right === worst.all) {
    const shown = wentByHands(entries) ? 0 : entries.filter(({ given }) => !given).length;
    if (!shown) return "Not one miss. Well played!";
    return `Each answer that you gave was right. ${shown === 1 ? "One was" : `${shown} were`} only shown.`;
  }
  const mastered = host.get("practice") && !Object.values(host.get("_to_master")).some(Boolean);
  if (mastered && !wentByHands(entries)) return "Every rule that you missed is now mastered.";
  return `The rule to look at again: ${host.get("_scene").rules[worst.rule]}.`;
}

interface Props {
  host: QuizHost;
  entries: readonly Entry[];
}

export function Summary({ host, entries }: Props): JSX.Element {
  const { rules } = host.get("_scene");
  return <RuleTable entries={entries} rules={rules} toMaster={host.get("_to_master")} />;
}

interface TableProps {
  entries: readonly Entry[];
  rules: Record<string, string>;
  toMaster: Record<string, number>;
  polled?: Tally[];
}

export function RuleTable({ entries, rules, toMaster, polled }: TableProps): JSX.Element | null {
  const byHands = wentByHands(entries, polled);
  const rows = tallies(entries, byHands, polled);
  if (!rows.length) return null;
  return (
    <table class="cw-table cw-quiz-summary">
      <Columns names={["Rule", byHands ? "Votes right" : "Right"]} />
      <tbody>
        {rows.map(({ rule, game, right, all, mixUps }) => {
          const mastered = !byHands && toMaster[rule] === 0;
          const fine = right === all || mastered;
          const notes = [game, ...[...mixUps].map((name) => `mix-up: “${name}”`)];
          return (
            <tr key={`${game} ${rule}`}>
              <th scope="row">
                <span class={fine ? "cw-right" : "cw-wrong"}>
                  <Icon name={fine ? "check" : "close"} />
                </span>
                <span>
                  {rules[rule] ?? rule} {mastered && <span class="cw-pill">mastered</span>}{" "}
                  <small>{notes.join(" · ")}</small>
                </span>
              </th>
              <td>
                <span class="cw-votes" style={{ "--share": `${(100 * right) / all}%` }}>
                  {right} of {all}
                </span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** What there is to do after the last question. */
export function Afterwards({ host, entries, children }: RenderableProps<Props>): JSX.Element {
  const [sure, setSure] = useState(false);
  const open = entries.findIndex(({ done }) => !done);
  const missed = Object.values(host.get("_to_master")).some(Boolean);
  const restart = (name: string): void => {
    setSure(false);
    startAgain(host, name);
  };
  if (sure) {
    return (
      <div key="sure" class="cw-row cw-quiz-afterwards">
        <WhoseTurn onStart={restart} onCancel={() => setSure(false)} />
      </div>
    );
  }
  return (
    <div key="unsure" class="cw-row cw-quiz-afterwards">
      {open >= 0 && (
        <Button primary onClick={() => host.set({ step: open })}>
          {entries[open]?.item.practice ? "Go on practising" : `Go to question ${open + 1}`}
        </Button>
      )}
      {open < 0 && missed && !host.get("practice") && (
        <Button primary onClick={() => host.set({ practice: true })}>
          Practise what I missed
        </Button>
      )}
      {children}
      {entries.some(({ done }) => done) && (
        <Button icon="undo" once onClick={() => setSure(true)}>
          Start again
        </Button>
      )}
    </div>
  );
}
