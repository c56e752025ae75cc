/** Following an element's size. An observer hears of it after layout, and so forces none. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

type Watched = RefObject<HTMLElement | null>;

/** In pixels. */
export interface Room {
  width: number;
  height: number;
  em: number;
}

/** `onSize` is called before the next paint, whenever the size or `occasion` has changed. */
export function useSize(
  watched: Watched,
  onSize: (element: HTMLElement) => void,
  occasion?: unknown,
): void {
  useLayoutEffect(() => {
    const element = watched.current;
    if (!element) return;
    const observer = new ResizeObserver(() => onSize(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [watched, occasion]);
}

/** Undefined until the element has been laid out. */
export function useRoom(watched: Watched): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useSize(watched, (element) => {
    const { clientWidth: width, clientHeight: height } = element;
    const em = Number.parseFloat(getComputedStyle(element).fontSize);
    if (width > 0 && height > 0) setRoom({ width, height, em });
  });
  return room;
}

/** Keeps the end of a list in view as `rows` change. `scrollIntoView` would move the notebook too. */
export function useEndInView(list: Watched, rows: unknown): void {
  useSize(list, (element) => element.scrollTo({ top: element.scrollHeight }), rows);
}

/** Whether someone can see the widget that `inside` is in. */
export function useInView(inside: RefObject<Element | null>): boolean {
  const [inView, setInView] = useState(false);
  useEffect(() => {
    let isInWindow = false;
    const follow = (): void => setInView(isInWindow && !document.hidden);
    const observer = new IntersectionObserver((changes) => {
      isInWindow = !!changes.at(-1)?.isIntersecting;
      follow();
    });
    const widget = inside.current?.closest(".cardwidgets");
    if (widget) observer.observe(widget);
    document.addEventListener("visibilitychange", follow);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", follow);
    };
  }, []);
  return inView;
}
