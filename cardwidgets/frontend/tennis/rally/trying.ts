/** The move that is being tried. Python judges it, and keeps it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { RallyFrame, RallyStepperTraits, TrialScene } from "../../scenes";
import type { Host } from "../../shared/host/host";
import type { Stepping } from "../../shared/stepping/stepping";
import { cardsIn } from "../Cards";

export type StepperHost = Host<RallyStepperTraits>;

export interface Trying {
  /** Whether someone asked to try a move: "instead" of the one on show, or "onward" of the last. */
  mode: "instead" | "onward" | undefined;
  setMode(mode: Trying["mode"]): void;
  /** Undefined while nothing is tried, or Python has yet to hear of this step. */
  trial: TrialScene | undefined;
  text: string;
  setText(text: string): void;
  picked: string[];
  choose(cards: string[]): void;
  keep(): void;
}

export function useTrying(host: StepperHost, stepping: Stepping<RallyFrame>): Trying {
  const { step, last, asking } = stepping;
  const [lines, latest, revision] = [host.get("_lines"), host.get("_trial"), host.get("_revision")];
  const [text, setText] = useState("");
  const [asked, setAsked] = useState<{ mode: Trying["mode"]; at: string }>();
  const waiting = useRef(Promise.resolve());

  // At the end of a learner's own line, the next move is theirs without asking.
  const usual = lines.own && lines.open && step === last ? "onward" : undefined;
  const able = !host.offline && !asking && host.get("_place") === "steps";
  const isAsked = asked?.at === `${step} ${revision}`;
  const mode = able ? ((isAsked ? asked.mode : undefined) ?? usual) : undefined;
  const setMode = (wanted: Trying["mode"]): void => {
    // Nothing was played at the start, so the first move is the one to replace.
    const at = Math.min(last, Math.max(step, 1));
    stepping.go(at);
    setAsked({ mode: wanted && at === 0 ? "onward" : wanted, at: `${at} ${revision}` });
  };
  useEffect(() => (isAsked ? undefined : setAsked(undefined)), [isAsked]);
  useEffect(() => setText(""), [mode, lines.shown]);

  const target = mode === "onward" ? step + 1 : step;
  const trial = mode && latest?.step === target ? latest : undefined;
  const isJudged = trial?.text === text;
  const [keeps, setKeeps] = useState(0);
  const unanswered = useRef({ tries: 0, keeps: 0 }).current;
  useEffect(() => {
    // While a move is being kept, this step may already have passed.
    if (!mode || unanswered.keeps > 0) return;
    const known = host.get("_trial");
    if (unanswered.tries === 0 && known?.step === target && known.text === text) return;
    unanswered.tries += 1;
    void host.request("try", { step: target, text }).then(() => {
      unanswered.tries -= 1;
    });
  }, [mode, target, text, revision, keeps, lines.shown]);

  const picked = cardsIn(isJudged ? (trial.picked ?? "") : text);
  const choose = (cards: string[]): void =>
    setText(cards.filter((card) => /[♣♦♥♠]/.test(card)).join(" "));
  // A quick typist is a shot ahead of Python, so each waits for the one before.
  const keep = (): void => {
    if (!text.trim() || (isJudged && !trial.mayKeep)) return;
    setText("");
    unanswered.keeps += 1;
    waiting.current = waiting.current.then(async () => {
      const kept = await host.request("keep", { step: mode === "onward" ? null : step, text });
      if (!kept) setText((since) => since || text);
      unanswered.keeps -= 1;
      setKeeps((count) => count + 1);
    });
  };
  return { mode, setMode, trial, text, setText, picked, choose, keep };
}
