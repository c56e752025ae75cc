/** The stepper and the table in one frame, since each can turn into the other. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RallyFrame } from "../../scenes";
import type { Handlers } from "../../shared/shell/Bar";
import { Shell } from "../../shared/shell/Shell";
import { stepHandlers } from "../../shared/stepping/StepControls";
import type { Stepping } from "../../shared/stepping/stepping";
import { STILL_SAVES } from "../../shared/words/notices";
import { walkHand } from "../Hand";
import { Play } from "../table/Play";
import { usePlaying } from "../table/playing";
import { type CourtHost, seatsShown } from "./scene";

interface Props {
  host: CourtHost;
  stepping: Stepping<RallyFrame>;
  handlers: Handlers;
  /** What lies over a game that is being played. */
  above?: ComponentChildren;
  /** The steps. */
  children: ComponentChildren;
}

export function CourtWidget({ host, stepping, handlers, above, children }: Props): JSX.Element {
  const place = host.get("_place");
  const playing = usePlaying(host, place);

  useEffect(() => {
    if (playing && stepping.playing) stepping.togglePlaying();
  }, [place]);

  // With one hand on show, that is the one to play.
  const [seat = null, other] = seatsShown(host.get("hands"));
  const playOn = {
    once: true,
    off: stepping.frame?.court.piles?.score.includes(host.get("_setting").pointsToWin),
    onClick: () => host.request("play_from", { step: stepping.step, seat: other ? null : seat }),
  };
  const { game } = host.get("_tables");
  return (
    <Shell
      host={host}
      name={game ? "Tennis table" : "Rally stepper"}
      kind="cw-rally"
      handlers={{ ...handlers, ...stepHandlers(stepping), playOn }}
      place={place}
      leads={place !== "game"}
      onKey={playing ? (event) => walkHand(event) || playing.onKey(event) : stepping.onKey}
      withoutKernel={playing || game ? STILL_SAVES : "Stepping and “Why?” still work."}
    >
      {above}
      {playing ? <Play host={host} playing={playing} /> : stepping.frame && children}
    </Shell>
  );
}
