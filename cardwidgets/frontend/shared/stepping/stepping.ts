/** Moving through a stepper's frames: by button, by key, by clicker and by itself. */

import { useEffect, useState } from "preact/hooks";
import type { Step, WidgetTraits } from "../../scenes";
import type { Host } from "../host/host";
import { answering, onAndBack } from "../shell/keys";
import { type Guess, guessAt } from "../words/Prediction";

export type StepperTraits = WidgetTraits & { step: number; predict?: boolean };

const READING_TIME_MS = 2200;

export interface Stepping<F> {
  frames: readonly F[];
  /** A table has none until it is reviewed. */
  frame: F;
  step: number;
  last: number;
  predict: boolean;
  guess: Guess;
  /** This frame has a question in predict mode, and (`asking`) it is still open. */
  quizzed: boolean;
  asking: boolean;
  playing: boolean;
  togglePlaying(): void;
  go(step: number): void;
  /** Reveals an open question's answer first, so that a clicker can run a whole lesson. */
  next(): void;
  /** While predicting it stops at the first open question, since the end may be a rally's fault. */
  toEnd(): void;
  onKey(event: KeyboardEvent): boolean;
}

/** A whole game numbers its rounds. A rally or a round on its own does not. */
export function isGame(frames: readonly Step[]): boolean {
  return frames.some(({ roundNumber }) => roundNumber > 0);
}

export function useStepping<T extends StepperTraits & { _frames: Step[] }>(
  host: Host<T>,
): Stepping<T["_frames"][number]> {
  const frames = host.get("_frames");
  const [wantsPlay, setWantsPlay] = useState(false);
  const last = frames.length - 1;
  const step = Math.min(host.get("step"), last);
  const frame = frames[step] as Step;
  const guess = guessAt(host, step);
  const predict = !!host.get("predict");
  const quizzed = predict && frame?.prediction !== undefined;
  const asking = quizzed && guess.answer === undefined;
  const playing = wantsPlay && (step < last || asking);

  const show = (wanted: number): void =>
    host.set({ step: Math.max(0, Math.min(last, wanted)) } as Partial<T>);
  const go = (wanted: number): void => {
    setWantsPlay(false);
    show(wanted);
  };
  const next = (): void => (asking ? guess.give() : go(host.get("step") + 1));

  useEffect(() => {
    if (!playing) return setWantsPlay(false);
    if (asking) return;
    const timer = setTimeout(() => show(step + 1), READING_TIME_MS);
    return () => clearTimeout(timer);
  }, [playing, asking, step]);

  const toEnd = (): void => {
    const isOpen = ({ prediction }: Step, at: number): boolean =>
      predict && at >= step && !!prediction && guessAt(host, at).answer === undefined;
    const open = frames.findIndex(isOpen);
    go(open < 0 ? last : open);
  };
  const previous = (): void => go(host.get("step") - 1);
  const onKey = answering({ ...onAndBack(next, previous), Home: () => go(0), End: toEnd });
  const togglePlaying = (): void => {
    if (!playing && !asking) show(step === last ? 0 : step + 1);
    setWantsPlay(!playing);
  };
  return {
    frames,
    frame,
    step,
    last,
    predict,
    guess,
    quizzed,
    asking,
    playing,
    togglePlaying,
    go,
    next,
    toEnd,
    onKey,
  };
}
