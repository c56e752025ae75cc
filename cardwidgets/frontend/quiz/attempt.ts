/** The identity that tells one attempt from every other, as in `quiz/results/identities.py`. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { keptFor } from "../shared/work/store";
import type { AnsweredHost } from "./scene";

const LETTERS = "bcdfghjklmnpqrstvwxz";

/** A page that is no secure context has this, though it has no `crypto.randomUUID`. */
function newIdentity(): string {
  const group = (): string =>
    [...crypto.getRandomValues(new Uint32Array(4))]
      .map((n) => LETTERS[n % LETTERS.length])
      .join("");
  return Array.from({ length: 4 }, group).join("-");
}

/** It is made here, and joins the widget's state only with the first answer. */
export function useAttempt(host: AnsweredHost): string {
  const [attempt, reply] = [host.get("_attempt"), (): string => host.get("_reply")];
  const spare = useRef("");
  spare.current ||= newIdentity();
  const found = useRef(attempt && { attempt, reply: reply() });
  const begun = Object.keys(host.get("_answers")).length > 0;

  /** A notebook that was saved half done hands its identity to everyone who opens it. */
  const isInherited = (): boolean =>
    !!found.current &&
    found.current.attempt === attempt &&
    found.current.reply === reply() &&
    (host.offline || host.kernel === "gone" || host.kernel === "silent");
  const wasMadeHere = useRef<boolean>(undefined);
  wasMadeHere.current ??=
    !attempt ||
    keptFor(host.get("_cell"), host.get("_keeping").user).some(({ files }) =>
      files.main?.includes(attempt),
    );

  const needsOne = attempt ? !wasMadeHere.current && isInherited() : begun;
  useLayoutEffect(() => {
    if (!needsOne || host.get("_attempt") !== attempt) return;
    host.set({ _attempt: spare.current });
    spare.current = "";
  });
  return needsOne || !attempt ? spare.current : attempt;
}
