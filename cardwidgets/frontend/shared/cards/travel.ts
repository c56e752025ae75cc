/**
 * Cards travel briefly to where they now lie. A card keeps its `Journey.id` from place to place.
 * One that appears comes `from`, and one that leaves goes `to`, the element with that `data-place`.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const TIMING = { duration: 320, easing: "cubic-bezier(.2,.7,.3,1)" };
export const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

type Elements = Map<string | undefined, HTMLElement>;

interface Spot {
  element: HTMLElement;
  x: number;
  y: number;
  width: number;
}

/** `table` must be positioned. Cards travel only when `step` has gone up by one. */
export function useTravel(table: RefObject<HTMLElement | null>, step: number): void {
  const before = useRef({ step, spots: new Map<string | undefined, Spot>() });
  useLayoutEffect(() => {
    const root = table.current;
    if (!root) return;
    const old = before.current;
    const travels = step === old.step + 1 && !STILLNESS.matches;
    const cards = elementsBy(root, "travel");
    // Everything is in the page before anything is measured, so that it is laid out only once.
    const leaving = [...(travels ? old.spots : [])]
      .filter(([id, { element }]) => !cards.has(id) && element.dataset.to)
      .map(([, spot]) => [spot, standIn(root, spot)] as const);

    const origin = root.getBoundingClientRect();
    const spotOf = (element: HTMLElement): Spot => {
      const { x, y, width } = element.getBoundingClientRect();
      return { element, x: x - origin.x, y: y - origin.y, width };
    };
    const measured = (elements: Elements): Map<string | undefined, Spot> =>
      new Map([...elements].map(([id, element]) => [id, spotOf(element)]));
    const spots = measured(cards);
    before.current = { step, spots };
    if (!travels) return;

    const places = measured(elementsBy(root, "place"));
    const trips: Animation[] = [];
    for (const [id, spot] of spots) {
      const start = old.spots.get(id) ?? places.get(spot.element.dataset.from);
      if (!start || (start.x === spot.x && start.y === spot.y)) continue;
      trips.push(spot.element.animate({ transform: shift(spot, start), offset: 0 }, TIMING));
    }
    for (const [spot, copy] of leaving) {
      const end = places.get(spot.element.dataset.to) ?? spot;
      const trip = copy.animate({ transform: shift(spot, end), opacity: 0.2 }, TIMING);
      trip.onfinish = () => copy.remove();
      trips.push(trip);
    }
    return () => {
      for (const trip of trips) trip.finish();
    };
  }, [table, step]);
}

function elementsBy(root: HTMLElement, key: "travel" | "place"): Elements {
  const found = [...root.querySelectorAll<HTMLElement>(`[data-${key}]`)];
  return new Map(found.map((element) => [element.dataset[key], element]));
}

function shift(from: Spot, to: Spot): string {
  const scale = Math.min(1, to.width / from.width);
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${scale})`;
}

/** The card has left the page, so a silent copy makes the trip. */
function standIn(root: HTMLElement, spot: Spot): HTMLElement {
  const copy = document.createElement("span");
  copy.className = "cw-card";
  copy.ariaHidden = "true";
  copy.append(...[...spot.element.children].map((child) => child.cloneNode(true)));
  copy.style.cssText = `position:absolute;left:${spot.x}px;top:${spot.y}px;width:${spot.width}px`;
  return root.appendChild(copy);
}
