/** A `?` move: the cards chosen, the hints taken, and what was said of the last try. */

import { useState } from "preact/hooks";
import { noteMark } from "../quiz/scene";
import type { MoveAsked, Try } from "../scenes";
import { type Pager, pagerOf } from "./pager";

interface State {
  /** The step that all this belongs to. */
  key: string;
  chosen: string[];
  typed: string;
  hints: number;
  said?: Try;
  /** Play was pressed with no card. */
  nudged?: boolean;
}

export interface Trying extends State {
  choose(cards: string[]): void;
  type(text: string): void;
  hint(): void;
  /** Play the chosen cards, or make a call. */
  play(call?: string): Promise<void>;
}

export function useTrying(pager: Pager, asked: MoveAsked | undefined): Trying {
  const hand = asked?.choosable ?? [];
  const { host, key, place } = pager;
  const fresh = (at: string): State => ({ key: at, chosen: [], typed: "", hints: 0 });
  const [latest, setState] = useState(fresh(key));
  // A step that is left and come back to starts afresh. This state may be drawn before `pager` moves.
  const state = latest.key === key ? latest : fresh(key);
  if (state !== latest && pagerOf(host).key === key) setState(state);
  const { chosen, typed, hints } = state;
  const change = (changes: Partial<State>): void =>
    setState({ ...state, nudged: false, ...changes });

  const judged = async (action: string, cards: string): Promise<Try | undefined> => {
    const known = asked?.tries[cards || action];
    if (known) return known;
    const heard = await host.request("try", { page: place.page, step: place.step, action, cards });
    return heard ? host.get("_tried") : undefined;
  };
  const play = async (call?: string): Promise<void> => {
    const cards = call
      ? ""
      : hand.filter((card) => chosen.includes(card)).join(" ") || typed.trim();
    if (!asked || !(call || cards)) return change({ nudged: true, said: undefined });
    const said = await judged(call ?? asked.action, cards);
    // Python may answer after the learner has gone elsewhere.
    const now = host.get("_place");
    if (
      !said ||
      host.get("page") !== place.page ||
      (now.page === place.page && now.step !== place.step)
    )
      return;
    if (said.mark !== undefined) {
      pager.count(said.mark);
      noteMark(host, host.get("_quiz").items[pager.link.question ?? -1]?.marks[said.mark]);
    }
    if (said.to === undefined)
      return change({ said, chosen: [], hints: Math.max(hints, +said.hints) });
    pager.go(said.to, { answer: said.mark });
    setState({ ...fresh(`${place.page} ${said.to}`), said });
  };
  const hint = (): void => {
    const cards = asked?.shown ?? [];
    const shown = hand.length ? { chosen: cards } : { typed: cards.join(" ") };
    if (hints > 0) pager.count("shown");
    change(hints > 0 ? { hints: 2, said: undefined, ...shown } : { hints: 1 });
  };
  const choose = (cards: string[]): void => change({ chosen: cards });
  return { ...state, choose, type: (text) => change({ typed: text }), hint, play };
}
