/** What any widget leaves for Practice to find: a rule that was missed, or a cat that was beaten. */

import { useEffect } from "preact/hooks";
import { attempt, storage } from "../../hosts/storage";
import type { ChoiceScene } from "../../scenes";
import type { AnyHost } from "../host/host";

export const notesFor = (host: AnyHost): string =>
  `cardwidgets.note.1.${host.get("_keeping").user}.`;

/** An item each, which holds its time. */
export function note(host: AnyHost, what: string | undefined, kind = "missed"): void {
  if (what) attempt(() => storage().setItem(`${notesFor(host)}${kind} ${what}`, `${Date.now()}`));
}

/** A shot that someone tried to play. What a cell sets up, or a saved notebook shows, is not. */
export function useRefusalNoted(host: AnyHost, choice: ChoiceScene | null | undefined): void {
  const missed = choice?.refused ? choice.missed : undefined;
  useEffect(() => void (host.used && note(host, missed)), [missed]);
}
