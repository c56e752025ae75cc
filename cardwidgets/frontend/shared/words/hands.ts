/** A show of hands: typing it in with no mouse, and counting it. */

import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

export type Counter = (question: string, right: number, all: number) => void;
/** A walkthrough adds up the votes on its pages, whichever widget took them. */
export const CounterContext = createContext<Counter | undefined>(undefined);

export function useCounted(
  question: string,
  votes: readonly number[],
  right: readonly number[],
): void {
  const count = useContext(CounterContext);
  const sum = (hands: readonly number[]): number => hands.reduce((total, n) => total + n, 0);
  useLayoutEffect(() => {
    if (!votes.length || !right.length) return;
    count?.(question, sum(right.map((place) => votes[place] ?? 0)), sum(votes));
  }, [question, `${votes}`, `${right}`]);
}

/** Where someone is in the middle of something, and must keep the focus. */
const BUSY = "input:focus, select:focus, textarea:focus, .cw-fan :focus-visible";

function enter(stop: HTMLElement | null | undefined): void {
  stop?.focus({ preventScroll: true });
  if (stop instanceof HTMLInputElement) stop.select();
}

/** New boxes take the focus only from their own widget, so a lesson that opens stays put. */
export function useFirstBox(choices: RefObject<HTMLElement | null>, occasion: unknown): void {
  useLayoutEffect(() => {
    // By then the widget has placed the focus itself.
    queueMicrotask(() => {
      const widget = choices.current?.closest(".cardwidgets:focus-within");
      if (widget && !widget.querySelector(BUSY)) enter(choices.current?.querySelector("input"));
    });
  }, [occasion]);
}

/** Tab takes all the choices and then all the boxes. Enter goes as far as the last box. */
export function walkBoxes(event: KeyboardEvent): void {
  const [all, target] = [event.currentTarget as Element, event.target as HTMLElement];
  const boxes = all.querySelectorAll("input");
  const isEnter = event.key === "Enter" && !event.shiftKey && target.matches("input");
  if (boxes.length === 0 || !(isEnter || event.key === "Tab")) return;
  const stops = [...all.querySelectorAll<HTMLElement>(".cw-choice > button"), ...boxes];
  const next = stops.includes(target) && stops[stops.indexOf(target) + (event.shiftKey ? -1 : 1)];
  if (next || isEnter) event.preventDefault();
  if (next) enter(next);
}
