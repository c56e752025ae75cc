/** The court, with the pad on which a real shot is tapped in. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CourtScene, RefereeTraits, TennisInstruction } from "../scenes";
import type { Host } from "../shared/host/host";
import type { Handlers } from "../shared/shell/Bar";
import { Buttons } from "../shared/shell/Buttons";
import { note } from "../shared/work/notes";
import { Court } from "../tennis/Court";
import { Headlined } from "../tennis/Headlined";
import { RankPad } from "../tennis/RankPad";
import "../tennis/table/table.css";

interface Props {
  host: Host<RefereeTraits>;
  scene: TennisInstruction;
  handlers: Handlers;
}

export function TennisCalls({ host, scene, handlers }: Props): JSX.Element {
  const { setting, court, pad, draws, prompt, buttons } = scene;
  const [cards, setCards] = useState<string[]>([]);
  const sending = useRef({ last: Promise.resolve(), count: 0 }).current;
  // Undo, say, gives the turn to someone else. Only a quick player's next shot outlasts a change.
  useLayoutEffect(() => {
    if (!sending.count) setCards([]);
  }, [host.get("_revision"), !pad]);

  const play = (): void => {
    setCards([]);
    sending.count += 1;
    sending.last = sending.last.then(async () => {
      const taken = await host.request(pad?.request ?? "", { cards: cards.join(" ") });
      if (!taken) setCards((since) => (since.length > 0 ? since : cards));
      else note(host, (host.get("_scene") as TennisInstruction).missed);
      await new Promise((drawn) => setTimeout(drawn));
      sending.count -= 1;
    });
  };
  const playing = { play: { once: true, off: cards.length === 0, onClick: play } };
  return (
    <Court
      setting={setting}
      scene={pad && cards.length > 0 ? withTapped(court, pad.seat, cards) : court}
      says={
        <>
          {court.told && <Headlined {...court.told} />}{" "}
          {draws && <span class="cw-prompt">{draws} </span>}
          {prompt}
        </>
      }
      moves={
        <>
          {pad && <RankPad label={pad.label} suits={pad.suits} cards={cards} onCards={setCards} />}
          <Buttons host={host} actions={buttons} handlers={{ ...handlers, ...playing }} />
        </>
      }
    />
  );
}

/** The cards lie at their player's end as they are tapped, with no word on them yet. */
function withTapped(court: CourtScene, seat: number, cards: string[]): CourtScene {
  const tapped = { cards: cards.join(" "), spoken: "" };
  const shots: CourtScene["shots"] = seat ? [court.shots[0], tapped] : [tapped, court.shots[1]];
  return { ...court, shots, awaited: "", told: court.told && { ...court.told, comparison: null } };
}
