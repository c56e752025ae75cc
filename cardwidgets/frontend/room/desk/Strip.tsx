/** The tabs above every screen, and what the desk has to say about the room. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Download } from "../../shared/controls/Files";
import type { Desking, Screen } from "./Desk";

const ACTIVITIES = { together: "Together", own: "Own pace", play: "Play" } as const;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });
const PREPARING: Screen[] = ["prepare", "write"];

export function Strip(desk: Desking): JSX.Element {
  const { host, room, marks, screen, show, start } = desk;
  const [opening, setOpening] = useState(false);
  const activity = room.get("activity");
  const isTeaching = !PREPARING.includes(screen) && screen !== "marks";
  const turnTo = (next: keyof typeof ACTIVITIES): void => {
    const isOther =
      next === "together" && room.get("material")?.digest !== host.get("_shelf").material.digest;
    if (next !== activity || isOther) void start(next);
    else show(next);
  };
  const teach = (): void => {
    if (!room.isLive) show("together");
    else if (activity) turnTo(activity);
    else show("door");
  };
  const open = async (): Promise<void> => {
    const why = host.get("_no_room");
    setOpening(true);
    room.set({ _problem: why });
    const times = { opened: Date.now(), when: WHEN.format() };
    const given = { origin: location.origin, ...times, marks: marks.files };
    if (!why && (await room.request("open", given))) show("door");
    else if (!room.get("_problem")) room.set({ _problem: host.say("noServer") });
    setOpening(false);
  };
  // The room's own screens show its refusals themselves.
  const isRooms = screen === "door" || screen === "own" || screen === "play";
  const problem =
    room.state === "lost" && room.isLive ? host.say("lost") : !isRooms && room.get("_problem");
  return (
    <>
      <div class="cw-row cw-strip">
        <div class="cw-row cw-not-presented">
          <Button pressed={PREPARING.includes(screen)} onClick={() => show("prepare")}>
            Prepare
          </Button>
          <Button pressed={isTeaching} onClick={teach}>
            Teach
          </Button>
          <Button pressed={screen === "marks"} onClick={() => show("marks")}>
            Marks
          </Button>
        </div>
        {room.isLive ? (
          <div class="cw-row">
            <Button pressed={screen === "door"} onClick={() => show("door")}>
              {host.say("room", { count: room.get("learners")?.length })}
            </Button>
            {Object.entries(ACTIVITIES).map(([name, label]) => (
              <Button
                key={name}
                once
                pressed={name === activity}
                onClick={() => turnTo(name as "own")}
              >
                {label}
              </Button>
            ))}
          </div>
        ) : (
          <Button primary once off={opening} class="cw-not-presented" onClick={open}>
            Open the room
          </Button>
        )}
      </div>
      {problem && (
        <div class="cw-notice cw-strip">
          <p role="alert">{problem}</p>
          {room.state !== "lost" || !room.isLive ? (
            <Button icon="close" iconOnly onClick={() => room.set({ _problem: "" })}>
              Dismiss
            </Button>
          ) : null}
        </div>
      )}
      {marks.areDue && (
        <div class="cw-row cw-note cw-strip">
          <p>{host.say("keepMarks")}</p>
          <Download fileName="marks.csv" text={marks.files.main ?? ""}>
            Download the marks
          </Download>
        </div>
      )}
    </>
  );
}
