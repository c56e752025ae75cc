/** A learner gives their name once in a browser, for every quiz and walkthrough. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, storage } from "../hosts/storage";
import type { AnsweredHost } from "./scene";

const CHANGED = "cardwidgets:name";

const storageOf = (host: AnsweredHost): Storage => storage(host.get("_keeping").public);
const keyOf = (host: AnsweredHost): string => `cardwidgets.name.${host.get("_keeping").user}`;

export function rememberedName(host: AnsweredHost): string {
  return attempt(() => storageOf(host).getItem(keyOf(host))) ?? "";
}

export function rememberName(host: AnsweredHost, name: string): void {
  const [key, text] = [keyOf(host), name.trim()];
  attempt(() => (text ? storageOf(host).setItem(key, text) : storageOf(host).removeItem(key)));
  dispatchEvent(new Event(CHANGED));
}

/**
 * The remembered name is only shown until the first answer, and then becomes the widget's.
 * So it never lands on answers that came from a file, or from anyone who gave none.
 */
export function useName(host: AnsweredHost, answered: boolean): string {
  const [, redraw] = useState<object>();
  const shown = useRef({ work: "", name: "" });
  const [own, work] = [host.get("name"), host.get("_work_id")];
  if (!answered) shown.current = { work, name: rememberedName(host) };
  const name = own || (shown.current.work === work ? shown.current.name : "");
  useLayoutEffect(() => {
    if (!answered) return;
    shown.current.name = "";
    if (name !== own) host.set({ name });
  }, [answered]);
  useLayoutEffect(() => {
    addEventListener(CHANGED, redraw);
    return () => removeEventListener(CHANGED, redraw);
  }, []);
  return name;
}
