/** Practice: its first screen, or the puzzle, questions or game that was begun there. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Asked } from "../quiz/Asked";
import { Question } from "../quiz/Question";
import { type Entry, entriesOf } from "../quiz/scene";
import type { PracticeTraits } from "../scenes";
import { type GuestHost, useGuest } from "../shared/host/guest";
import type { Host } from "../shared/host/host";
import { answering } from "../shared/shell/keys";
import { AroundContext, GuestContext, Shell } from "../shared/shell/Shell";
import { useInView } from "../shared/sizes";
import { isUnderWay } from "../shared/work/store";
import { Puzzle } from "../tennis/puzzle/Puzzle";
import { TennisTable } from "../tennis/table/TennisTable";
import { Home } from "./Home";
import { useProgress } from "./progress";
import "../quiz/quiz.css";

const KINDS: Record<string, string> = { quiz: "cw-quiz", court: "cw-rally", puzzle: "cw-rally" };

export function Practice({ host }: { host: Host<PracticeTraits> }): JSX.Element {
  const shown = host.get("_shown");
  const guest = useGuest(host, shown);
  const marker = useRef<HTMLDivElement>(null);
  const kept = useProgress(host, `${useInView(marker)} ${shown}`);
  if (guest) guest.lent = { _goes_on: isUnderWay };

  const entries = guest?.bundle === "quiz" ? entriesOf(guest, guest.get("_scene")) : [];
  const step: number = entries.length > 0 ? guest?.get("step") : 0;
  const entry = entries[step];
  const next = (): void => {
    if (entries[step + 1]) guest?.set({ step: step + 1 });
    else void host.request("home");
  };
  const { done } = entry ?? {};
  const blanks = { number: step + 1, all: entries.length, game: entry?.item.asked.game };
  return (
    <AroundContext.Provider value={{ above: null, kept }}>
      <Shell
        host={host}
        name="Practice"
        kind={`cw-practice ${KINDS[guest?.bundle ?? ""] ?? ""}`}
        handlers={{ next: { once: true, primary: done, takesFocus: done, onClick: next } }}
        sheet={entry?.item.asked.fourCard ? "fourcard" : "tennis"}
        place={shown}
        onKey={entry && answering({ PageDown: next })}
      >
        <div ref={marker} />
        {guest ? (
          <Shown key={guest.view} {...{ guest, entry }} position={host.say("question", blanks)} />
        ) : (
          <Home host={host} />
        )}
      </Shell>
    </AroundContext.Provider>
  );
}

/** Of a quiz only the question is shown, since its answers are kept as progress. */
function Shown(props: { guest: GuestHost; entry?: Entry; position: string }): JSX.Element {
  const { guest, entry, position } = props;
  if (entry) {
    return (
      <Question host={guest} entry={entry} step={guest.get("step")}>
        <Asked asked={entry.item.asked}>
          <small>{position}</small>
        </Asked>
      </Question>
    );
  }
  return (
    <GuestContext.Provider value={{ bar: true }}>
      {guest.bundle === "puzzle" ? <Puzzle host={guest} /> : <TennisTable host={guest} />}
    </GuestContext.Provider>
  );
}
