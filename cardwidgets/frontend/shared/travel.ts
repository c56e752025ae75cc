/**
 * Cards travel briefly to where they now lie. A card keeps its `Journey.id` from place to place.
 * One that appears comes `from`, and one that leaves goes `to`, the element with that `data-place`.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const TIMING = { duration: 320, easing: "cubic-bezier(.2,.7,.3,1)" };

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
    for (const animation of root.getAnimations({ subtree: true })) animation.finish();
    const origin = root.getBoundingClientRect();
    const spotsBy = (key: "travel" | "place"): Map<string | undefined, Spot> =>
      new Map(
        [...root.querySelectorAll<HTMLElement>(`[data-${key}]`)].map((element) => {
          const { x, y, width } = element.getBoundingClientRect();
          return [element.dataset[key], { element, x: x - origin.x, y: y - origin.y, width }];
        }),
      );
    const [old, spots] = [before.current, spotsBy("travel")];
    before.current = { step, spots };
    if (step !== old.step + 1 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

    const places = spotsBy("place");
    for (const [id, spot] of spots) {
      const start = old.spots.get(id) ?? places.get(spot.element.dataset.from);
      if (start && (start.x !== spot.x || start.y !== spot.y)) {
        spot.element.animate([{ transform: shift(spot, start) }, { transform: "none" }], TIMING);
      }
    }
    for (const [id, spot] of old.spots) {
      const end = places.get(spot.element.dataset.to);
      if (end && !spots.has(id)) sendAway(root, spot, end);
    }
  }, [table, step]);
}

function shift(from: Spot, to: Spot): string {
  const scale = Math.min(1, to.width / from.width);
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${scale})`;
}

/** The card has left the page, so a silent copy makes the trip. */
function sendAway(root: HTMLElement, spot: Spot, end: Spot): void {
  const copy = document.createElement("span");
  copy.className = "cw-card";
  copy.ariaHidden = "true";
  copy.append(...[...spot.element.children].map((child) => child.cloneNode(true)));
  copy.style.cssText = `position:absolute;left:${spot.x}px;top:${spot.y}px;width:${spot.width}px`;
  root.append(copy);
  const trip = copy.animate({ transform: shift(spot, end), opacity: 0.2 }, TIMING);
  trip.onfinish = trip.oncancel = () => copy.remove();
}
