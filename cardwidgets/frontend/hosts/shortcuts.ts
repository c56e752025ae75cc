/** Keeps a widget's keys from the notebook around it: JupyterLab 4, Notebook 7 or JupyterLite. */

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** The few keys that still belong to the notebook or the browser. */
export function isForNotebook(event: KeyboardEvent): boolean {
  const runsCell = event.key === "Enter" && event.shiftKey;
  return event.key === "Tab" || runsCell || event.ctrlKey || event.metaKey;
}

/**
 * Notebook 7 and JupyterLite take keys on their way down, before a widget can stop them. They
 * leave alone only an element that is itself marked, and the window hears of a key before they do.
 */
export function useOwnKeys(root: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const mark = (event: KeyboardEvent): void => {
      const { target } = event;
      if (!(target instanceof Element) || !root.current?.contains(target)) return;
      target.toggleAttribute("data-lm-suppress-shortcuts", !isForNotebook(event));
    };
    window.addEventListener("keydown", mark, true);
    return () => window.removeEventListener("keydown", mark, true);
  }, []);
}

const TAKES_KEYS = ".cardwidgets, input, select, textarea, dialog, [contenteditable=true]";

function isOnScreen(element: HTMLElement): boolean {
  const { top, bottom, left, width } = element.getBoundingClientRect();
  const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
  const page = element.getRootNode() as Document;
  return element.contains(page.elementFromPoint(left + width / 2, middle));
}

/** Told to press 1, a learner does not click first, and the notebook would make a heading. */
export function useStrayKeys(root: RefObject<HTMLElement | null>, keys = ""): void {
  useLayoutEffect(() => {
    if (!keys) return;
    const take = (event: KeyboardEvent): void => {
      const [element, { key, repeat }] = [root.current, event];
      if (!element || ![...keys].includes(key) || isForNotebook(event) || event.altKey) return;
      if ((event.composedPath()[0] as Element).closest(TAKES_KEYS) || !isOnScreen(element)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      element.focus();
      element.dispatchEvent(new KeyboardEvent("keydown", { key, repeat }));
    };
    window.addEventListener("keydown", take, true);
    return () => window.removeEventListener("keydown", take, true);
  }, [keys]);
}
