/** The coach's review. It names cards, so it covers only the players whose hands are shown. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MistakeScene, RallyFrame } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import type { Stepping } from "../../shared/stepping/stepping";
import { Suited } from "../Cards";
import { Headlined } from "../Headlined";
import { type CourtHost, seatsShown } from "../rally/scene";
import { Scores } from "./Scores";
import { TwoMoves } from "./TwoMoves";
import "./review.css";

type Props = { host: CourtHost; stepping: Stepping<RallyFrame> };

export function Review({ host, stepping }: Props): JSX.Element {
  const { done = 0, scores, mistakes = [] } = host.get("_review");
  const seats = seatsShown(host.get("hands"));
  const shown = mistakes.filter(({ seat }) => seats.some((each) => each === seat));

  // Each answer moves `done`, and so asks for the next slice.
  useEffect(() => {
    if (!scores) void host.request("think");
  }, [done, scores]);

  if (!scores) {
    return (
      <label class="cw-graph cw-row">
        The coach is going over the game…
        <progress value={done} />
      </label>
    );
  }
  if (!seats.some((seat) => stepping.frames.some(({ court }) => court.hands?.[seat].cards[0]))) {
    return <p class="cw-graph cw-row">A review names cards, and no hand is on show.</p>;
  }
  const { players } = host.get("_setting");
  return (
    <>
      <div class="cw-graph">
        <Scores {...{ scores, players, stepping }} mistakes={shown} />
      </div>
      <section class="cw-mistakes" aria-label="The coach's review">
        <p class={shown.length ? "cw-not-presented" : undefined}>
          <b>
            {shown.length
              ? "The moves that cost most, in the order played."
              : "The coach found no clear mistake."}
          </b>{" "}
          Each move is judged only by what its player could see.
        </p>
        <ol>
          {shown.map((mistake, index) => (
            <Costly key={mistake.step} {...{ host, stepping, mistake }} number={index + 1} />
          ))}
        </ol>
      </section>
    </>
  );
}

function Costly(props: Props & { mistake: MistakeScene; number: number }): JSX.Element {
  const { host, stepping, mistake, number } = props;
  const { step, played, better, reason } = mistake;
  const here = stepping.step === step - 1 || stepping.step === step;
  return (
    <li class={here ? "cw-here" : "cw-not-presented"}>
      <p>
        <b class="cw-number">{number}</b> <Suited text={played} />
        <br />
        <Headlined headline={better} details={reason} />
      </p>
      <div>
        <Button label={`Show move ${step}`} onClick={() => stepping.go(step - 1)}>
          Show
        </Button>
        {!host.offline && (
          <Button
            icon="undo"
            once
            label={`Try again at move ${step}`}
            onClick={() => host.request("retry", { step })}
          >
            Try again
          </Button>
        )}
      </div>
      <TwoMoves moves={mistake.why} told />
    </li>
  );
}
