/** The desk's marks: whose markbook has them now, keeping them, and not losing them on Binder. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Work } from "../../scenes";
import { GuestHost } from "../../shared/host/guest";
import { type KeptWork, useKeptWork } from "../../shared/work/keeping";
import type { DeskHost, RoomLine } from "./roomLine";

export interface Marks {
  host: GuestHost;
  files: Work["files"];
  /** The keeper of the marks and the shelf. */
  kept: KeptWork;
  /** An activity has ended, only this tab holds its marks, and they have not been downloaded. */
  areDue: boolean;
}

const filesOf = (host: GuestHost): Work["files"] => host.get("_work")?.files ?? {};

export function useMarks(desk: DeskHost, room: RoomLine, redraw: () => void): Marks {
  const [inKernel, inRoom] = useMemo(
    () => [new GuestHost(desk, "marks", {}, redraw), new GuestHost(room, "marks", {}, redraw)],
    [],
  );
  // When a room closes, the kernel takes its marks. With no kernel they stay as the room left them.
  const left = room.isLive ? undefined : inRoom.get("_work");
  const [taken, setTaken] = useState<Work>();
  useEffect(() => {
    if (left)
      void inKernel.request("resume", { files: left.files }).then((done) => done && setTaken(left));
  }, [left]);
  const host = room.isLive || (left && left !== taken) ? inRoom : inKernel;
  host.kernel = room.isLive ? "alive" : desk.kernel;

  const [marks, shelf]: (Work | undefined)[] = [host.get("_work"), desk.get("_work")];
  const files = filesOf(host);
  desk.used ||= room.isLive || host.used;
  const kept = useKeptWork(desk, {
    files: { ...shelf?.files, ...files },
    summary: [shelf?.summary, marks?.summary].filter(Boolean).join(" "),
    personal: !!marks?.summary,
    // An open room has the latest marks, and the desk goes on with its shelf by itself.
    only: room.isLive ? "nothing" : undefined,
    async resume(wanted) {
      if (!(await desk.request("resume", { files: { shelf: wanted.shelf ?? "" } }))) return false;
      return host.request("resume", {
        files: { class: wanted.class ?? "", names: wanted.names ?? "" },
      });
    },
  });

  // What was kept along the way is no news when the room closes.
  useEffect(() => left && kept.passOver(), [left]);

  const [downloaded, setDownloaded] = useState<string[]>([]);
  const isSafe =
    !files.main || [files.main, files.every].some((text) => downloaded.includes(text ?? ""));
  const areAtRisk = !isSafe && (desk.get("_keeping").public || !kept.stored);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const note = (event: Event): void =>
      setDownloaded((old) => [...old.slice(-3), (event as CustomEvent).detail]);
    addEventListener("cardwidgets:download", note, { signal });
    if (areAtRisk) addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [areAtRisk]);
  const doing = `${room.get("activity")} ${room.get("material")?.digest}`;
  const [dueAt, setDueAt] = useState<string[]>();
  useEffect(() => setDueAt(areAtRisk ? downloaded : undefined), [doing]);
  return { host, files, kept, areDue: areAtRisk && (!room.isLive || dueAt === downloaded) };
}
