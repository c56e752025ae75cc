/** Guess first. Then play rounds, and watch the shares settle. */

import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { onEnter } from "../../shared/shell/keys";
import { useProjector } from "../../shared/shell/presenting";
import { type Guess, guessAt, PollContext, Prediction } from "../../shared/words/Prediction";
import { FourCard } from "../FourCard";
import { Exactly, Figures } from "./Figures";
import { Settling } from "./Settling";
import { grouped, ownGuess, type TabProps } from "./scene";

const BATCHES = [1, 10, 1000, 100_000];
/** What a clicker plays before it reveals: too few rounds to trust, and then enough. */
const DEMONSTRATION = [10, 1000];

export function isGuessing({ host, exact }: TabProps): boolean {
  return (
    !exact && [guessAt(host, "guess"), classGuess(host)].every(({ answer }) => answer === undefined)
  );
}

function classGuess(host: TabProps["host"]): Guess {
  return guessAt(host, "class");
}

/** A clicker closes the vote, plays, and then reveals. Undefined once all that is done. */
export function nextInDemonstration(props: TabProps): (() => unknown) | undefined {
  const { host, exact } = props;
  if (exact) return undefined;
  if (isGuessing(props)) return () => classGuess(host).give();
  const played = host.get("_run").history.at(-1)?.rounds ?? 0;
  const goal = host.offline ? undefined : DEMONSTRATION.find((rounds) => played < rounds);
  if (goal) return () => host.request("play", { rounds: goal - played });
  return () => guessAt(host, "exact").give();
}

/** The votes stay on show through the experiment, and are marked only by the exact odds. */
function ClassVote(props: TabProps): JSX.Element | null {
  const { host, exact } = props;
  const { right, ...asked } = host.get("_scene").prediction;
  const [guess, projector] = [classGuess(host), useProjector()];
  // A room's votes come only once the question has been seen to close.
  const hasRoom = !!useContext(PollContext);
  if (isGuessing(props)) {
    return projector ? <Prediction guess={guess} {...asked} closing="Try it" /> : null;
  }
  const chosen = guess.answer ?? "shown";
  if (chosen === "shown" && !hasRoom && !guess.votes.some(Boolean)) return null;
  const answer = exact ? chosen : "shown";
  return <Prediction guess={{ ...guess, answer }} {...asked} right={exact ? right : []} />;
}

export function Experiment({ host, exact }: TabProps): JSX.Element {
  const { expected } = host.get("_scene");
  const { names, history, mean } = host.get("_run");
  const guess = ownGuess(host);
  if (isGuessing({ host, exact })) return <Examples host={host} exact={exact} />;
  const answer = exact ? (
    <Exactly fraction={expected.fraction} about={expected.value.toFixed(2)} />
  ) : (
    "?"
  );
  const points = [
    "Average points a player",
    "",
    mean?.value.toFixed(2) ?? "–",
    mean ? `${mean.low.toFixed(2)} to ${mean.high.toFixed(2)}` : "–",
    answer,
  ];
  return (
    <>
      <LatestRound host={host} exact={exact} />
      <Settling names={names} history={history} exact={exact} guess={guess} />
      <Figures names={names} sample={history.at(-1)} exact={exact} more={[{ cells: points }]} />
      <p class="cw-about cw-not-presented">
        A 95% interval, shaded on the chart, is a range that catches the true chance in about 19
        experiments out of 20.
      </p>
    </>
  );
}

/** They stand under the findings, which scroll. */
export function ExperimentActions(props: TabProps): JSX.Element {
  return (
    <>
      {isGuessing(props) ? <GuessForm {...props} /> : <RunControls {...props} />}
      <ClassVote {...props} />
    </>
  );
}

function Examples({ host }: TabProps): JSX.Element {
  return (
    <div class="cw-felt cw-examples">
      {host.get("_scene").examples.map(({ first, second, words }, index) => (
        <figure key={index}>
          <div>
            <FourCard name={first} />
            <FourCard name={second} />
          </div>
          <figcaption>{words}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function GuessForm({ host }: TabProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const guess = /^\s*\d{1,3}\s*%?\s*$/.test(typed) ? Number.parseInt(typed, 10) : Number.NaN;
  const sound = guess <= 100;
  const lockIn = (): void => void (sound && guessAt(host, "guess").give(guess));
  return (
    <div class="cw-row cw-guess">
      <label>
        My guess{" "}
        <input
          inputMode="numeric"
          size={3}
          value={typed}
          aria-invalid={typed !== "" && !sound}
          data-takes-focus={!useProjector() || undefined} // There the votes come first.
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={onEnter(lockIn)}
        />{" "}
        out of 100
      </label>
      <Button primary off={!sound} onClick={lockIn}>
        Lock in my guess
      </Button>
      <Button onClick={() => guessAt(host, "guess").give()}>Skip the guess</Button>
      <p class="cw-wrong" aria-live="polite">
        {typed !== "" && !sound && "Type a whole number from 0 to 100."}
      </p>
    </div>
  );
}

function RunControls(props: TabProps): JSX.Element | null {
  const { host } = props;
  const { progress, history } = host.get("_run");
  if (host.offline) return null;
  return (
    <div class="cw-row cw-runs">
      {BATCHES.map((rounds) => (
        <Button
          key={rounds}
          primary
          takesFocus={rounds === 1}
          off={progress !== null}
          onClick={() => host.request("play", { rounds })}
        >
          Play {grouped(rounds)}
        </Button>
      ))}
      <Button off={!progress} onClick={() => host.request("stop")}>
        Stop
      </Button>
      <Button icon="undo" off={history.length === 0} onClick={() => host.request("restart")}>
        Start again
      </Button>
      {progress && (
        <progress aria-label="Rounds played" value={progress.done} max={progress.asked} />
      )}
    </div>
  );
}

function LatestRound({ host }: TabProps): JSX.Element | null {
  const { latest, history } = host.get("_run");
  // Of rounds that were resumed, only the counts are known.
  if (!latest && history.length > 0) return null;
  return (
    <div class="cw-not-presented">
      <div class="cw-felt cw-latest">
        <p>
          {latest ? "The last round" : "No rounds yet"}
          {latest && <b>{latest.result}</b>}
        </p>
        {(latest?.sides ?? [[""], [""]]).map((side, seat) => (
          <div key={seat}>
            {side.map((card, index) => (
              <FourCard key={index} name={card} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
