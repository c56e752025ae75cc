/** Where the learner is, and the ways to go on and back. None of it needs a kernel. */

import type { Link, PageScene, Place, WalkthroughTraits } from "../scenes";
import type { Host } from "../shared/host/host";
import { type Guess, guessAt } from "../shared/words/Prediction";

/** Only the site has `_play_at`. */
export type WalkHost = Host<WalkthroughTraits & { _play_at?: string }>;
type Answer = NonNullable<Place["answer"]>;
type Notes = Omit<Place, "page" | "step">;

const NOWHERE: Link = { next: null, back: null };

export interface Pager {
  host: WalkHost;
  pages: readonly PageScene[];
  /** Undefined on the summary. */
  page: PageScene | undefined;
  place: Place;
  link: Link;
  /** Changes with every step, and tells it from all others. */
  key: string;
  /** The question that this step asks, or has just answered, and what became of it. */
  question: number | undefined;
  guess: Guess;
  /** The show of hands at a step that `polls`. */
  poll: Guess;
  go(step: number, notes?: Notes): void;
  turnTo(page: number): void;
  /** Only the first answer to a question counts. */
  count(answer: Answer): void;
  /** Why this answer to the `question` earns no mark. Empty if it is the one that counts. */
  uncounted(answer: Answer | undefined): string;
  /** On a projector these also open and close each poll. */
  next(projected: boolean): void;
  previous(projected: boolean): void;
}

export function pagerOf(host: WalkHost): Pager {
  const { pages } = host.get("_scene");
  const number = Math.min(host.get("page"), pages.length);
  const page = pages[number];
  const kept = host.get("_place");
  const place = kept.page === number && page?.links[kept.step] ? kept : { page: number, step: 0 };
  const link = page?.links[place.step] ?? NOWHERE;
  const key = `${number} ${place.step}`;
  const question = link.asks ? link.question : page?.links[link.back ?? -1]?.question;
  const answers = host.get("_answers");

  const counted = (answer: Answer): Partial<WalkthroughTraits> =>
    link.question === undefined || link.question in answers
      ? {}
      : { _answers: { ...answers, [link.question]: answer } };
  const at = (step: number, notes?: Notes): Place => {
    const { answer: _, ...carried } = place;
    return { ...carried, step, ...notes };
  };
  const go = (step: number, notes?: Notes): void => host.set({ _place: at(step, notes) });
  const arrive = (to: number, step: number, notes?: Notes): void =>
    host.set({ page: to, _place: { page: to, step, ...notes } });
  const give = (answer: Answer): void => {
    host.set({ ...counted(answer), _place: at(link.next ?? place.step, { answer }) });
  };

  const next = (projected: boolean): void => {
    if (projected && link.polls && place.answer === undefined) go(place.step, { answer: "shown" });
    else if (link.question !== undefined) give("shown");
    else if (link.next !== null) go(link.next);
    else if (page) arrive(number + 1, 0);
  };
  const previous = (projected: boolean): void => {
    const closed = (to?: Link): Notes => (to?.polls ? { answer: "shown" } : {});
    const before = pages[number - 1];
    if (projected && link.polls && place.answer !== undefined) go(place.step);
    else if (link.back !== null) go(link.back, closed(page?.links[link.back]));
    else if (before) arrive(number - 1, before.last, closed(before.links[before.last]));
  };

  const first = guessAt(host, question ?? "");
  const uncounted = (answer: Answer | undefined): string => {
    if (typeof answer !== "number" || (first.answer ?? answer) === answer) return "";
    return first.answer === "shown"
      ? "You saw the answer first, so this earns no mark."
      : "Only your first try counts.";
  };
  return {
    host,
    pages,
    page,
    place,
    link,
    key,
    question,
    guess: {
      ...first,
      answer: link.asks ? undefined : (place.answer ?? first.answer ?? "shown"),
      give: (choice) => give(choice ?? "shown"),
    },
    poll: {
      ...guessAt(host, `poll ${key}`),
      answer: place.answer,
      give: (choice) => go(place.step, { answer: choice ?? "shown" }),
    },
    go,
    turnTo: (to) => arrive(to, 0),
    count: (answer) => host.set(counted(answer)),
    uncounted,
    next,
    previous,
  };
}

/** The step of the page's main line that the learner is at, or has left for a side line. */
export function mainStep({ page, place }: Pager): number {
  let step = place.step;
  while (page && step > page.last) step = page.links[step]?.back ?? 0;
  return step;
}
