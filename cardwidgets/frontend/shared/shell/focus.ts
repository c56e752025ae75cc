import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * When the focused element leaves the page, focus goes to whatever has `data-takes-focus`, or to
 * the widget itself. Left alone it would fall to the notebook, along with the next key.
 */
export function useFocusKeptInside(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    let focused: Node | null = null;
    const remember = (event: FocusEvent): void => {
      focused = event.target as Node;
    };
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected) return;
      focused = null;
      if (document.activeElement !== document.body) return;
      const heir = element.querySelector<HTMLElement>("[data-takes-focus]") ?? element;
      heir.focus({ preventScroll: true });
    });
    element.addEventListener("focusin", remember);
    observer.observe(element, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      element.removeEventListener("focusin", remember);
    };
  }, [root]);
}
