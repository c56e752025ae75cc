/** The table turns a round's new cards up one after another, and stops at an open question. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { FourCardFrame, FourCardTableScene } from "../../scenes";
import type { Host } from "../../shared/host/host";
import type { StepperTraits } from "../../shared/stepping/stepping";
import { type Guess, guessAt } from "../../shared/words/Prediction";

/** The first cards stay long enough to be read. The rest land briskly. */
const FIRST_MS = 1300;
const LATER_MS = 600;

export interface Playback {
  frame: FourCardFrame;
  /** The frame whose words are shown. Cards that score nothing are not announced. */
  announced: FourCardFrame;
  /** Goes up by one for each frame shown, so that cards travel. */
  beat: number;
  guess: Guess | undefined;
  /** Every frame has been shown, and no question is open. */
  done: boolean;
  /** Go on without waiting. */
  hurry(): void;
}

export function usePlayback<T extends StepperTraits>(
  host: Host<T>,
  scene: FourCardTableScene,
): Playback {
  const { frames, start } = scene;
  const [at, last] = [host.get("_revision"), frames.length - 1];
  // A view that has just been opened has nothing to catch up on.
  const [cursor, setCursor] = useState({ at, index: last });
  const guessFor = (index: number): Guess | undefined =>
    host.get("predict") && index >= start && frames[index]?.prediction
      ? guessAt(host, `table ${index}`)
      : undefined;
  const isOpen = (index: number): boolean => {
    const guess = guessFor(index);
    return guess !== undefined && guess.answer === undefined;
  };
  const open = frames.findIndex((_, index) => isOpen(index));
  const index = Math.min(cursor.at === at ? cursor.index : start, open < 0 ? last : open);
  const [frame, asking] = [frames[index] as FourCardFrame, index === open];
  const announced = frames.findLast((one, place) => place <= index && one.announced) ?? frame;
  const guess = guessFor(frames.indexOf(announced));

  const onward = (): void => setCursor({ at, index: Math.min(index + 1, last) });
  useEffect(() => {
    if (asking) return setCursor({ at, index });
    if (index === last) return;
    const timer = setTimeout(onward, frame === announced ? FIRST_MS : LATER_MS);
    return () => clearTimeout(timer);
  }, [at, index, asking]);

  const beats = useRef({ shown: "", count: 0 });
  const shown = `${at} ${index}`;
  if (beats.current.shown !== shown) beats.current = { shown, count: beats.current.count + 1 };

  const hurry = (): void => (asking ? guess?.give() : onward());
  const done = index === last && !asking;
  return { frame, announced, beat: beats.current.count, guess, done, hurry };
}
