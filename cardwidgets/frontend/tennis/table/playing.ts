/** What a player can ask for, by button, by key or by clicker. Python decides what comes of it. */

import { useEffect, useState } from "preact/hooks";
import type { ChoiceScene, TennisTableScene, TurnTask } from "../../scenes";
import { actionFor, type Keys } from "../../shared/shell/keys";
import { type Guess, guessAt } from "../../shared/words/Prediction";
import { note, useRefusalNoted } from "../../shared/work/notes";
import type { CourtHost } from "../rally/scene";

export interface Playing {
  scene: TennisTableScene;
  /** The task, if a person is to move. */
  turn: TurnTask | undefined;
  chosen: readonly string[];
  choice: ChoiceScene | null;
  guess: Guess;
  /** In predict mode the chosen cards make a question, and (`asking`) it is still open. */
  quizzed: boolean;
  asking: boolean;
  ask(request: string, args?: Record<string, unknown>): void;
  choose(cards: string[]): void;
  move(action: string): void;
  /** The main button. It never lifts a cover. */
  goOn(): void;
  onKey(event: KeyboardEvent): boolean;
}

/** Lab restyles its page when the focus moves. Have that done while Python is still answering. */
function leaveChosenCard(): void {
  const card = document.activeElement;
  if (!card?.matches('.cw-own > [aria-pressed="true"]')) return;
  card.parentElement?.querySelector<HTMLElement>('[aria-pressed="false"]')?.focus();
}

export function usePlaying(host: CourtHost, table: string): Playing | undefined {
  // A card rises at once, before Python has heard of it.
  const [unanswered, setUnanswered] = useState<string[]>();
  const scene = host.get("_tables")[table];
  const ask = (request: string, args = {}): void => void host.request(request, { table, ...args });

  const pause = scene?.task.kind === "bot" && host.kernel !== "gone" ? scene.task.pause : null;
  useEffect(() => {
    if (pause === null) return;
    const timer = setTimeout(() => ask("reply"), pause);
    return () => clearTimeout(timer);
  }, [pause, table, host.get("_revision")]);

  useRefusalNoted(host, scene?.choice);
  const beaten = scene?.task.kind === "over" ? scene.task.beaten : undefined;
  useEffect(() => void (host.used && note(host, beaten, "beat")), [beaten]);

  if (!scene) return undefined;
  const { task, choice } = scene;
  const turn = task.kind === "turn" ? task : undefined;
  const chosen = (unanswered ?? scene.chosen).filter((card) => turn?.choosable.includes(card));
  // Guesses are in the state, so they know the cards only by their places.
  const places = scene.chosen.map((card) => turn?.choosable.indexOf(card));
  const guess = guessAt(host, `${host.get("_revision")} ${places}`);
  const quizzed = host.get("predict") && choice?.prediction !== undefined && !choice.refused;
  const asking = quizzed && guess.answer === undefined;

  const choose = (cards: string[]): void => {
    setUnanswered(cards);
    void host
      .request("choose", { table, cards })
      .then(() => setUnanswered((latest) => (latest === cards ? undefined : latest)));
  };
  const move = (action: string): void => {
    const cards =
      action === turn?.action
        ? scene.court.hands?.[scene.setting.near].cards.filter((c) => chosen.includes(c))
        : [];
    ask("move", { action, cards });
    if (cards?.length && choice?.legal) leaveChosenCard();
  };
  const goOn = (): void => {
    if (task.kind === "bot" || task.kind === "fault") ask("reply");
    else if (turn && chosen.length > 0) move(turn.action);
    else if (task.kind === "over" && table === "game") void host.request("review");
  };
  /** One button runs a whole game: the idea, then the cards, then the move. */
  const click = (): void => {
    if (asking) guess.give();
    else if (!turn || chosen.length > 0) goOn();
    else if (turn.mustConcede) move("concede");
    else if (turn.advised === "let" || turn.advised === "concede") move(turn.advised);
    else ask("hint");
  };
  const undo = (): unknown => scene.canUndo && ask("undo");

  const keys: Keys = {
    PageDown: click,
    PageUp: undo,
    p: goOn,
    u: undo,
    h: () => turn && ask("hint"),
    l: () => turn?.calls.includes("let") && move("let"),
    c: () => turn?.calls.includes("concede") && move("concede"),
  };
  const onKey = (event: KeyboardEvent): boolean => {
    const inForm = event.target instanceof Element && event.target.closest("form");
    if (inForm) return false;
    const action = actionFor(event, keys);
    // A key that is held down must not play on.
    if (event.repeat) return action !== undefined || event.key === "Enter";
    action?.();
    return action !== undefined;
  };
  return { scene, turn, chosen, choice, guess, quizzed, asking, ask, choose, move, goOn, onKey };
}
