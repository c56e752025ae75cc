/** Full screen for a projector. */

import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";

export const ProjectorContext = createContext(false);

/** Whether the widget is presenting, or has `projector = True`. Works inside `Shell`. */
export function useProjector(): boolean {
  return useContext(ProjectorContext);
}

/** The same, for `Shell`'s `onKey`. */
export function isProjected(event: KeyboardEvent): boolean {
  return (event.currentTarget as Element).matches(".cw-projector");
}

export function usePresenting(root: RefObject<HTMLElement | null>): [boolean, () => void] {
  const [presenting, setPresenting] = useState(false);

  useLayoutEffect(() => {
    const element = root.current;
    if (!presenting || !element) return;
    const left = (): void => setPresenting(element.matches(":fullscreen"));
    element.addEventListener("fullscreenchange", left);
    void fillScreen(element);
    (element.querySelector<HTMLElement>(".cw-vote") ?? element).focus({ preventScroll: true });
    return () => {
      element.removeEventListener("fullscreenchange", left);
      element.removeAttribute("popover");
      if (element.matches(":fullscreen")) void document.exitFullscreen();
    };
  }, [presenting, root]);

  return [presenting, () => setPresenting(!presenting)];
}

/** A frame or a phone may refuse full screen. A popover still rises above the notebook. */
async function fillScreen(element: HTMLElement): Promise<void> {
  try {
    await element.requestFullscreen();
  } catch {
    element.popover = "manual";
    element.showPopover?.();
  }
}
