import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import type { Host } from "../shared/host";
import { MoveList } from "../shared/MoveList";
import { Feedback, Prediction } from "../shared/Prediction";
import { Sentence } from "../shared/Sentence";
import { Shell } from "../shared/Shell";
import { StepControls } from "../shared/StepControls";
import { useStepping } from "../shared/stepping";
import { Suited } from "../tennis/Cards";
import { Comparison, type Pair, Source } from "../tennis/Comparison";
import { Court, Hand, type Landed } from "../tennis/Court";
import { HouseRules } from "../tennis/HouseRules";
import { type Frame, type Hands, type RallyTraits, shows } from "./scene";
import "./rally.css";

export function RallyStepper({ host }: { host: Host<RallyTraits> }): JSX.Element {
  const stepping = useStepping(host, (frame: Frame) => frame.comparison !== undefined);
  const { frames, frame, step, guess, quizzed, asking } = stepping;
  const [why, setWhy] = useState(false);
  const { players, pointsToWin, houseRules, question, choices } = host.get("_scene");
  const hands = host.get("hands");
  const { game, comparison, by = 0, right = 0 } = frame;
  const explained = asking ? undefined : comparison;

  const controls = (
    <>
      <StepControls host={host} stepping={stepping} />
      {game && <HandsChoice host={host} players={players} />}
    </>
  );
  const aside = explained && (
    <div class="cw-aside">
      <Source comparison={explained} />
      <Button expanded={why} onClick={() => setWhy(!why)}>
        Why?
      </Button>
    </div>
  );
  const hand = (seat: 0 | 1): JSX.Element | undefined => {
    if (!game) return undefined;
    const cards = game.hands[seat];
    const count = cards ? cards.split(" ").length : 0;
    return <Hand cards={shows(hands, seat) ? cards : count} fresh={game.fresh[seat]} />;
  };
  return (
    <Shell
      host={host}
      name="Rally stepper"
      kind="cw-rally"
      controls={controls}
      onKey={stepping.onKey}
      withoutKernel="Stepping and “Why?” still work."
    >
      <div class={why && explained ? "cw-stage cw-explaining" : "cw-stage"}>
        <Court
          players={players}
          shots={landed(frame, asking)}
          step={step}
          piles={game}
          pointsToWin={pointsToWin}
          hand={hand}
        />
        <div class="cw-words">
          <Sentence aside={aside}>
            {asking ? (
              <Told
                headline={`${players[by]} plays ${frame.shot} against ${comparison?.shots[0]}.`}
                rest={question}
              />
            ) : (
              <>
                {quizzed && <Feedback guess={guess} right={right} />}
                <Told headline={frame.headline} rest={details(frame, hands)} />
              </>
            )}
          </Sentence>
          {quizzed && <Prediction guess={guess} choices={choices} right={right} />}
          {frame.caption && !asking && (
            <p class="cw-caption">
              <Suited text={frame.caption} />
            </p>
          )}
          {why && explained && (
            <Comparison comparison={explained} labels={[players[by ? 0 : 1], players[by]]} />
          )}
          <HouseRules rules={houseRules} />
        </div>
        <MoveList
          frames={frames}
          step={step}
          asking={asking}
          go={stepping.go}
          show={(what) => <Suited text={what} />}
        />
      </div>
    </Shell>
  );
}

function Told({ headline, rest }: { headline: string; rest: string }): JSX.Element {
  return (
    <>
      <b>
        <Suited text={headline} />
      </b>{" "}
      <Suited text={rest} />
    </>
  );
}

function details(frame: Frame, hands: Hands): string {
  return frame.details
    .map((part) => (typeof part === "string" ? part : part[shows(hands, part[0]) ? 1 : 2]))
    .filter(Boolean)
    .join(" ");
}

/** The shots on the court, by seat. While a question is open, nothing on them hints. */
function landed(frame: Frame, asking: boolean): Pair<Landed | undefined> {
  const { shot, comparison, fault, outcome } = frame;
  const marked = asking ? undefined : comparison?.marked;
  const note = outcome ? "won" : fault && !asking ? "fault" : undefined;
  const latest = shot ? ({ cards: shot, marked: marked?.[1], note } as const) : undefined;
  const earlier = comparison && {
    cards: comparison.shots[0],
    marked: marked?.[0],
    answered: !asking && !fault,
  };
  return frame.by ? [earlier, latest] : [latest, earlier];
}

function HandsChoice(props: { host: Host<RallyTraits>; players: Pair<string> }): JSX.Element {
  const { host, players } = props;
  return (
    <select
      aria-label="Hands shown"
      value={host.get("hands")}
      onChange={(event) => host.set({ hands: event.currentTarget.value as Hands })}
    >
      <option value="both">Both hands</option>
      <option value="first">{players[0]}'s hand</option>
      <option value="second">{players[1]}'s hand</option>
      <option value="none">No hands</option>
    </select>
  );
}
