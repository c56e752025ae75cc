/** Keeps a page and the summary in step: what counts says so, and every vote is in the totals. */

import type { JSX, RenderableProps } from "preact";
import type { Tally } from "../quiz/Summary";
import { type Counter, CounterContext } from "../shared/words/hands";
import { UncountedContext } from "../shared/words/Prediction";
import type { Pager } from "./pager";

/** The results hold these blocks' questions, with their votes. */
const IN_RESULTS = ["choice", "quiz", "compare"];
/** Any other show of hands is kept among the votes as two numbers: the right ones, and all. */
const POLLED = /^polled (\d+) /;

export function Counting({ pager, children }: RenderableProps<{ pager: Pager }>): JSX.Element {
  const { host, page, place } = pager;
  const count: Counter = (key, right, all) => {
    const [votes, name] = [host.get("_votes"), `polled ${place.page} ${key}`];
    if (IN_RESULTS.includes(page?.block?.kind ?? "") || `${votes[name]}` === `${[right, all]}`)
      return;
    host.set({ _votes: { ...votes, [name]: [right, all] } });
  };
  return (
    <CounterContext.Provider value={count}>
      <UncountedContext.Provider value={pager.uncounted(place.answer)}>
        {children}
      </UncountedContext.Provider>
    </CounterContext.Provider>
  );
}

/** The votes that no results file holds, page by page. */
export function polled({ host, pages }: Pager): Tally[] {
  const byPage = new Map<number, Tally>();
  for (const [key, [right = 0, all = 0]] of Object.entries(host.get("_votes"))) {
    const number = Number(POLLED.exec(key)?.[1]);
    const page = pages[number];
    if (!page || !all) continue;
    const first = { rule: page.heading, game: `Page ${number + 1}`, mixUps: new Set<string>() };
    const old = byPage.get(number) ?? { ...first, right: 0, all: 0 };
    byPage.set(number, { ...old, right: old.right + right, all: old.all + all });
  }
  return [...byPage.values()];
}
