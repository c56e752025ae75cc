/** Progress adds up: every piece in this browser, and every note, goes to Python, and one piece comes back. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, storage } from "../hosts/storage";
import type { PracticeTraits } from "../scenes";
import type { Host } from "../shared/host/host";
import { type KeptWork, useKeptWork } from "../shared/work/keeping";
import { notesFor } from "../shared/work/notes";
import { allKept, isUnderWay, type Kept, keptFor } from "../shared/work/store";

const CHANGED = "cardwidgets:progress";

interface Found {
  /** Who was here last. The `pieces` are theirs. */
  learner: string | undefined;
  pieces: Kept[];
  /** Each note's key and time. */
  notes: [string, string][];
}

/** As the learner's own clock has it, wherever Python runs. */
function dayOf(time: number): string {
  const local = time - 60_000 * new Date(time).getTimezoneOffset();
  return attempt(() => new Date(local).toISOString().slice(0, 10)) ?? "";
}

function look(host: Host<PracticeTraits>): Found {
  const items = attempt(() => Object.entries<string>(storage())) ?? [];
  const all = keptFor(host.get("_cell"), host.get("_keeping").user).filter((k) => !k.setAside);
  // Another view's copy of the last learner's progress must not pass to this one.
  const learner = all[0]?.files.learner;
  return {
    learner,
    pieces: all.filter(({ files }) => files.learner === learner),
    notes: items.filter(([key]) => key.startsWith(notesFor(host))),
  };
}

/** Tables and puzzles keep their own work, under keys in which `GuestHost` puts their names. */
function underWay(host: Host<PracticeTraits>): string[] {
  const [start, latest] = [`${host.get("_cell")[0]} `, new Map<string, Kept>()];
  for (const kept of allKept(host.get("_keeping").user)) {
    const key = kept.cell.find((each) => each.startsWith(start));
    const name = key?.slice(start.length, key.lastIndexOf(" "));
    if (name && !latest.has(name)) latest.set(name, kept);
  }
  return [...latest].flatMap(([name, work]) => (isUnderWay(work) ? name : []));
}

/** It looks again whenever the `occasion` changes, or the progress in any view on the page. */
export function useProgress(host: Host<PracticeTraits>, occasion: string): KeptWork {
  const kept = useKeptWork(host);
  const { main, learner: own } = kept.work.files;
  const [taken, setTaken] = useState<Found>();
  const told = useRef("");
  const [news, setNews] = useState<Event>();
  useEffect(() => void dispatchEvent(new Event(CHANGED)), [main, own]);
  useEffect(() => {
    // Only one window has the focus, so two never gather each other's pieces at once.
    for (const kind of [CHANGED, "focus"]) addEventListener(kind, setNews);
    return () => {
      for (const kind of [CHANGED, "focus"]) removeEventListener(kind, setNews);
    };
  }, []);

  useLayoutEffect(() => {
    const [found, today] = [look(host), dayOf(Date.now())];
    const learner = found.learner === own ? undefined : found.learner;
    const texts = found.pieces.map(({ files }) => files.main).filter((t) => learner || t !== main);
    const playing = underWay(host);
    if (`${today} ${playing}` === told.current && !texts.length && !found.notes.length) return;
    told.current = `${today} ${playing}`;
    kept.passOver();
    const notes = found.notes.map(
      ([key, time]) => `${dayOf(+time)} ${key.slice(notesFor(host).length)}`,
    );
    void host
      .request("arrive", { today, kept: texts, notes, playing, learner })
      .then((ok) => ok && setTaken(found));
  }, [occasion, news]);

  // One learner's work is not pressed on another. It waits in the menu.
  useLayoutEffect(() => {
    const held = kept.others.map(({ files }) => `${files.learner} ${files.main}`);
    // Each view that showed it has set a copy aside.
    const isCopy = ({ setAside }: Kept, at: number): unknown =>
      setAside && held.indexOf(held[at] ?? "") < at;
    for (const copy of kept.others.filter(isCopy)) kept.forget(copy);
    kept.passOver();
  }, [own]);

  // They go only once all that they held is stored in one piece.
  useEffect(() => {
    const whole = taken && kept.stored && look(host).pieces.find((k) => k.files.main === main);
    if (!whole) return;
    for (const piece of taken.pieces) if (piece.key !== whole.key) kept.forget(piece);
    for (const [key] of taken.notes) attempt(() => storage().removeItem(key));
    setTaken(undefined);
  }, [taken, main, own]);
  return kept;
}
