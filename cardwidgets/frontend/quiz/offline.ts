/** What an exported page does for itself: it survives a reload, and opens its own results. */

import { useLayoutEffect } from "preact/hooks";
import type { QuizScene } from "../scenes";
import { decoded } from "../shared/host/decode";
import { randomId } from "../shared/host/ids";
import { type Progress, progressIn } from "./csv";
import type { QuizHost } from "./scene";

/** Session storage goes with the tab, so the next learner at this computer starts afresh. */
export function useKeptOverReload(host: QuizHost, scene: QuizScene): void {
  const key = JSON.stringify([
    location.pathname,
    scene.items.map((i) => [i.line, i.marks.map((mark) => mark.code)]),
  ]);
  const progress: Progress = {
    name: host.get("name"),
    step: host.get("step"),
    _answers: host.get("_answers"),
    _votes: host.get("_votes"),
    _attempt: host.get("_attempt"),
    _note: host.get("_note"),
  };
  const text = JSON.stringify(progress);
  const ifStored = (use: () => void): void => {
    try {
      if (host.offline) use();
    } catch {
      // A sandboxed frame has no storage. The quiz works all the same.
    }
  };
  useLayoutEffect(
    () => ifStored(() => host.set(JSON.parse(sessionStorage.getItem(key) ?? "{}"))),
    [],
  );
  useLayoutEffect(() => ifStored(() => sessionStorage.setItem(key, text)), [text]);
}

/** Take the answers in a results file. */
export function openResults(host: QuizHost, scene: QuizScene, base64: string): boolean {
  try {
    host.set({
      ...progressIn(decoded(base64), scene),
      _problem: "",
      _work_id: randomId(),
    });
    return true;
  } catch (error) {
    host.set({ _problem: `${(error as Error).message} Your answers here are unchanged.` });
    return false;
  }
}
