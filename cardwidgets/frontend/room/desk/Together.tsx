/** The material on the projector. The room is told what it asks, and its votes stand in for hands. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Quiz } from "../../quiz/Quiz";
import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";
import type { GuestHost } from "../../shared/host/guest";
import { type Guess, guessAt, type Poll, PollContext } from "../../shared/words/Prediction";
import { Suited } from "../../tennis/Cards";
import { WithEditor } from "../../walkthrough/editor/Editor";
import { pagerOf } from "../../walkthrough/pager";
import type { Desking } from "./Desk";
import "../../shared/words/pill.css";

/** A desk that has just been drawn may be about to go back to where it was. */
const SETTLING_MS = 600;

/** For `Together.show`, and the show of hands that takes its votes. */
interface Asking {
  asked: { key: string; closed: boolean } & Record<string, unknown>;
  guess?: Guess;
}

export function Material({ host, room, material }: Desking): JSX.Element {
  const isQuiz = material.bundle === "quiz";
  const block = isQuiz ? undefined : pagerOf(material).page?.block?.kind;
  // In front of a class, a kernel that Binder has stopped is no news until it is needed.
  const needsPython = block === "play" || block === "odds" || material.get("_editing");
  material.kernel = room.isLive && !needsPython ? "alive" : host.kernel;
  return isQuiz ? (
    <Quiz key={material.view} host={material} />
  ) : (
    <WithEditor key={material.view} host={material} />
  );
}

function inQuiz(material: GuestHost): Asking | undefined {
  const step: number = material.get("step");
  const guess = guessAt(material, step);
  if (step >= material.get("_scene").items.length) return undefined;
  return { asked: { key: `${step}`, step, closed: guess.answer !== undefined }, guess };
}

function inWalkthrough(material: GuestHost, poll: Poll | undefined): Asking | undefined {
  const { page, place, link } = pagerOf(material);
  const [step, block] = [link.asks ? place.step : (link.back ?? -1), page?.block];
  const { asks, question } = page?.links[step] ?? {};
  const isWild = block?.kind === "fourcard" && block.steps[step]?.declare;
  if (asks && (question !== undefined || block?.kind === "tennis" || isWild)) {
    const after = link.asks && `${place.page} ${link.back}`;
    const asked = {
      key: `${place.page} ${step}`,
      page: place.page,
      step,
      closed: !link.asks,
      after,
    };
    return { asked, guess: question === undefined ? undefined : guessAt(material, question) };
  }
  if (!poll?.question) return undefined;
  const { guess, choices, setting, piles, right } = poll;
  const closed = guess.answer !== undefined;
  const key = `${place.page} poll ${guess.key} ${choices}`;
  const words = { question: poll.question, choices, setting, piles };
  return { asked: { key, page: place.page, closed, poll: words, right: closed && right }, guess };
}

export function Together(desk: Desking): JSX.Element {
  const { host, room, material } = desk;
  const { digest } = host.get("_shelf").material;
  const isOn = room.get("activity") === "together" && room.get("material")?.digest === digest;
  const poll = useRef<Poll>(undefined);
  const [, setSeen] = useState("");
  const hear = (shown?: Poll): void => {
    poll.current = shown;
    // A question is withdrawn and put again at every drawing, so only the outcome counts.
    queueMicrotask(() => setSeen(JSON.stringify(poll.current ?? "")));
  };
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), room.get("tally") ? SETTLING_MS : 0);
    return () => clearTimeout(timer);
  }, []);

  const latest = (): Asking | undefined =>
    material.bundle === "quiz" ? inQuiz(material) : inWalkthrough(material, poll.current);
  const asked = JSON.stringify(latest()?.asked ?? null);
  const isEditing = material.get("_editing");
  useEffect(() => {
    if (isOn && isSettled && !isEditing)
      void room.request("show", { digest, asked: latest()?.asked ?? null });
  }, [asked, isOn, isSettled, isEditing, room.openings]);
  // What the teacher has changed in the editor is what the class gets next.
  useEffect(
    () =>
      void (
        room.get("activity") === "together" &&
        !isOn &&
        !isEditing &&
        material.used &&
        desk.start("together")
      ),
    [isEditing],
  );

  const { key, counts = [] } = room.get("tally") ?? {};
  useLayoutEffect(() => {
    const { asked: now, guess } = latest() ?? {};
    if (isOn && now?.key === key && counts.length > 0 && `${guess?.votes}` !== `${counts}`)
      guess?.vote(counts);
  }, [key, `${counts}`]);

  const hasVoters = isOn && !!room.get("learners")?.length && room.state === "open";
  return (
    <PollContext.Provider value={hasVoters ? hear : undefined}>
      <Material {...desk} />
    </PollContext.Provider>
  );
}

/** How many have answered, and then how. It keeps its room, so that the cards stay put. */
export function Tally({ room }: Desking): JSX.Element {
  const { key, said, mayRepeat, spread = [], mixUp } = room.get("tally") ?? {};
  return (
    <div class="cw-row cw-strip cw-tally" role="log" aria-label="Votes">
      <b>{said}</b>
      {spread.map(({ label, votes, right }) => (
        <span
          key={label}
          class={`cw-pill ${right === undefined ? "" : right ? "cw-right" : "cw-wrong"}`}
        >
          {right !== undefined && <Icon name={right ? "check" : "close"} />}
          {right !== undefined && <span class="cw-spoken">{right ? "Right:" : "Wrong:"}</span>}{" "}
          <Suited text={label} />: <b>{votes}</b>
        </span>
      ))}
      {mixUp && <span>{mixUp}</span>}
      {mayRepeat && (
        <Button once onClick={() => room.request("vote_again", { key })}>
          Talk, then vote again
        </Button>
      )}
    </div>
  );
}
