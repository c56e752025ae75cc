/** The teacher's desk. Each of its screens is a whole widget, under one strip of tabs. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Lab } from "../../fourcard/lab/Lab";
import { RoundStepper } from "../../fourcard/RoundStepper";
import { Markbook } from "../../markbook/Markbook";
import { GuestHost } from "../../shared/host/guest";
import { usePresenting } from "../../shared/shell/presenting";
import { AroundContext } from "../../shared/shell/Shell";
import type { GoesOn } from "../../shared/work/keeping";
import { RallyStepper } from "../../tennis/rally/RallyStepper";
import { Door } from "./Door";
import { Games } from "./Games";
import { type Marks, useMarks } from "./marks";
import { Prepare } from "./Prepare";
import { Progress } from "./Progress";
import { type DeskHost, RoomLine } from "./roomLine";
import { Strip } from "./Strip";
import { Material, Tally, Together } from "./Together";
import "./desk.css";

export type Screen =
  "prepare" | "write" | "marks" | "door" | "together" | "own" | "play" | "game" | "odds";

/** What every screen is given. */
export interface Desking {
  host: DeskHost;
  room: RoomLine;
  material: GuestHost;
  marks: Marks;
  screen: Screen;
  show(screen: Screen): void;
  /** Turn the class to an activity, with the material that is on the desk. */
  start(activity: "together" | "own" | "play"): Promise<void>;
}

const OWN_WORK: Screen[] = ["together", "write", "game", "odds"];
const WITHOUT_ROOM: Screen[] = ["prepare", "write", "marks", "together"];

export function Desk({ host }: { host: DeskHost }): JSX.Element {
  const [, setDrawn] = useState<object>();
  const redraw = (): void => setDrawn({});
  const [room] = useState(() => new RoomLine(host, redraw));
  useLayoutEffect(() => () => room.close(), []);
  const root = useRef<HTMLDivElement>(null);
  const presenting = usePresenting(root);
  const { chosen, material: given } = host.get("_shelf");
  const marks = useMarks(host, room, redraw);
  // Kept marks are offered on Prepare.
  const isReady = chosen === "given" && !marks.kept.offer;
  const [wanted, setScreen] = useState<Screen>(isReady ? "together" : "prepare");
  const presses = useRef(0);
  const screen = room.isLive || WITHOUT_ROOM.includes(wanted) ? wanted : "marks";

  const [since] = useState(Date.now);
  const material = useMemo(
    () => new GuestHost(host, chosen, {}, redraw),
    [chosen, host.get("_guests")],
  );
  // What was done at this desk, or in this room, goes on by itself. Anything older is only offered.
  const goesOn: GoesOn = ({ time }) => time > Math.min(since, room.get("door")?.opened ?? since);
  material.lent = {
    projector: screen === "together" && !material.get("_editing"),
    _goes_on: goesOn,
  };

  const show = (next: Screen): void => {
    if (screen === "write") material.set({ _editing: false });
    host.used = true;
    presses.current += 1;
    setScreen(next);
  };
  const start: Desking["start"] = async (activity) => {
    const [{ kind, text }, press] = [given, ++presses.current];
    const args = activity === "play" ? { activity } : { activity, kind, text };
    // Reading the material takes a moment, in which the teacher may have gone elsewhere.
    if ((await room.request("start", args)) && press === presses.current) show(activity);
  };
  const desk = { host, room, material, marks, screen, show, start };
  const rejoins = useRejoining(desk, setScreen);
  const key = `${screen} ${rejoins}`;

  // A screen that goes takes the focus with it, and the clicker's keys would fall to the notebook.
  useLayoutEffect(() => {
    const frame = root.current?.querySelector<HTMLElement>(".cw-frame");
    const isAdrift = host.used && document.activeElement === document.body;
    if (presenting[0] || isAdrift) frame?.focus({ preventScroll: true });
  }, [key, presenting[0]]);

  const above = (
    <>
      <Strip {...desk} />
      {screen === "together" && room.get("activity") === "together" && <Tally {...desk} />}
    </>
  );
  const kept = OWN_WORK.includes(screen) ? undefined : marks.kept;
  return (
    <div ref={root} class="cardwidgets-host cardwidgets-desk">
      <AroundContext.Provider key={key} value={{ above, presenting, kept }}>
        <Shown {...desk} />
      </AroundContext.Provider>
    </div>
  );
}

function Shown(desk: Desking): JSX.Element {
  switch (desk.screen) {
    case "prepare":
      return <Prepare {...desk} />;
    case "write":
      return <Writing {...desk} />;
    case "marks":
      return <Markbook host={desk.marks.host} />;
    case "door":
      return <Door {...desk} />;
    case "together":
      return <Together {...desk} />;
    case "own":
      return <Progress {...desk} />;
    case "play":
      return <Games {...desk} />;
    default:
      return <FromRoom {...desk} />;
  }
}

/** The editor, until Done is pressed. */
function Writing(desk: Desking): JSX.Element {
  const { material, show } = desk;
  const [isEditing, wasEditing] = [material.get("_editing"), useRef(false)];
  useLayoutEffect(() => {
    if (!isEditing && wasEditing.current) show("prepare");
    else if (!isEditing) material.set({ _editing: true });
    wasEditing.current ||= isEditing;
  }, [isEditing]);
  return <Material {...desk} />;
}

/** A finished game, or the odds lab. Their Python is the server's. */
function FromRoom({ room, screen }: Desking): JSX.Element {
  const [, redraw] = useState<object>();
  const [guest] = useState(() => new GuestHost(room, screen, {}, () => redraw({})));
  if (screen === "odds") return <Lab host={guest} />;
  return guest.bundle === "round-stepper" ? (
    <RoundStepper host={guest} />
  ) : (
    <RallyStepper host={guest} />
  );
}

/** A desk that finds a room open takes up its lesson. Gives 1 once that is done. */
function useRejoining({ host, room, marks }: Desking, setScreen: (screen: Screen) => void): number {
  const [done, setDone] = useState(0);
  const rejoin = async (): Promise<void> => {
    const shelf = marks.kept.others.find(({ files }) => files.shelf)?.files.shelf;
    if (shelf && host.get("_shelf").chosen !== "given")
      await host.request("resume", { files: { shelf } });
    const { digest, ...taught } = room.get("material") ?? {};
    if (digest && digest !== host.get("_shelf").material.digest) await host.request("take", taught);
    setScreen(room.get("activity") ?? "door");
    setDone(1);
  };
  useEffect(() => void (room.openings === 1 && room.isLive && rejoin()), [room.openings > 0]);
  return done;
}
