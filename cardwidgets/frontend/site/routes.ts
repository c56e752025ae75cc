/** The site's views. Each has a word for its fragment, and any other fragment is a shared link. */

import { useEffect, useState } from "preact/hooks";
import type { Game } from "./contents";

export type Section = "learn" | "play" | "practice" | "referee" | "compare" | "lessons" | "make";

export interface View {
  section: Section;
  title: string;
  /** Its name among the other views of its section. */
  tab?: string;
  game?: Game;
  /** What to do here. */
  help?: string;
  /** Has a "Copy link" button of the site's. */
  shared?: boolean;
}

export const GAMES: Record<Game, string> = { tennis: "Catgirl Tennis", fourcard: "4 Card!" };
export const TABLES: Record<Game, string> = { tennis: "play", fourcard: "play-fourcard" };
export const REFEREES: Record<Game, string> = { tennis: "referee", fourcard: "referee-fourcard" };

const ofGame = (section: Section, game: Game, doing: string): View => ({
  section,
  game,
  tab: GAMES[game],
  title: `${doing} ${GAMES[game]}`,
});
const making = (tab: string, help: string): View => ({
  section: "make",
  tab,
  title: `Make a ${tab.toLowerCase()}`,
  help: `${help} Then press Copy link, and send the link or show its QR code.`,
  shared: tab !== "Walkthrough",
});

export const VIEWS: Record<string, View> = {
  tennis: ofGame("learn", "tennis", "Learn"),
  fourcard: ofGame("learn", "fourcard", "Learn"),
  play: ofGame("play", "tennis", "Play"),
  "play-fourcard": ofGame("play", "fourcard", "Play"),
  practice: { section: "practice", title: "Practice" },
  referee: ofGame("referee", "tennis", "Referee"),
  "referee-fourcard": ofGame("referee", "fourcard", "Referee"),
  compare: {
    section: "compare",
    title: "Compare any two shots",
    help: "Type a Catgirl Tennis shot in each box, such as K 6 or 10 9 8, and see which wins.",
    shared: true,
  },
  lessons: { section: "lessons", title: "Lessons" },
  rally: {
    section: "lessons",
    title: "Watch a rally",
    help: "Ana has served. Press Next to see each return, and why it is good enough.",
  },
  quiz: { section: "lessons", title: "Try a quiz", help: "Five questions on which shot wins." },
  make: making("Walkthrough", "Change the text, and try it as you go."),
  "make-rally": making("Rally", "Add one shot after another."),
  "make-comparison": making("Comparison", "Type two shots."),
  "make-quiz": making("Quiz", "Write a question on each line."),
  markbook: {
    section: "make",
    tab: "Markbook",
    title: "Mark a class's work",
    help: "Learners press “Download the results” at the end of a quiz or a walkthrough, and hand in that file.",
  },
};

export const isLink = (fragment: string): boolean => !/^[a-z-]*$/.test(fragment);

export function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = (): void => {
      setFragment(location.hash.slice(1));
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return fragment;
}
