/** Progress adds up: every piece in this browser, and every note, goes to Python, and one piece comes back. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, storage } from "../hosts/storage";
import type { AnyHost } from "../shared/host/host";
import { type KeptWork, useKeptWork } from "../shared/work/keeping";
import { notesFor } from "../shared/work/notes";
import { type Kept, keptFor } from "../shared/work/store";

interface Found {
  pieces: Kept[];
  /** Each note's key and time. */
  notes: [string, string][];
}

/** As the learner's own clock has it, wherever Python runs. */
function dayOf(time: number): string {
  const local = time - 60_000 * new Date(time).getTimezoneOffset();
  return attempt(() => new Date(local).toISOString().slice(0, 10)) ?? "";
}

function look(host: AnyHost): Found {
  const items = attempt(() => Object.entries<string>(storage())) ?? [];
  return {
    pieces: keptFor(host.get("_cell"), host.get("_keeping").user).filter((k) => !k.setAside),
    notes: items.filter(([key]) => key.startsWith(notesFor(host))),
  };
}

/** It looks again whenever the `occasion` changes. */
export function useProgress(host: AnyHost, occasion: string): KeptWork {
  const kept = useKeptWork(host);
  const { main } = kept.work.files;
  const [taken, setTaken] = useState<Found>();
  const told = useRef("");

  useLayoutEffect(() => {
    const [found, today] = [look(host), dayOf(Date.now())];
    const texts = found.pieces.map(({ files }) => files.main).filter((text) => text !== main);
    if (today === told.current && !texts.length && !found.notes.length) return;
    told.current = today;
    kept.passOver();
    const notes = found.notes.map(
      ([key, time]) => `${dayOf(+time)} ${key.slice(notesFor(host).length)}`,
    );
    void host.request("arrive", { today, kept: texts, notes }).then((ok) => ok && setTaken(found));
  }, [occasion]);

  // They go only once all that they held is stored in one piece.
  useEffect(() => {
    const whole = taken && kept.stored && look(host).pieces.find((k) => k.files.main === main);
    if (!whole) return;
    for (const piece of taken.pieces) if (piece.key !== whole.key) kept.forget(piece);
    for (const [key] of taken.notes) attempt(() => storage().removeItem(key));
    setTaken(undefined);
  }, [taken, main]);
  return kept;
}
