/** What a learner can ask of a puzzle. With no Python they step through its solution instead. */

import { useEffect, useState } from "preact/hooks";
import type { PuzzleScene, PuzzleTableTraits } from "../../scenes";
import type { Host } from "../../shared/host/host";
import { actionFor } from "../../shared/shell/keys";
import { useRefusalNoted } from "../../shared/work/notes";

export type PuzzleHost = Host<PuzzleTableTraits>;

/** How long the learner's shot stays on show before Shadow's. */
const GLANCE_MS = 900;

export interface Solving {
  scene: PuzzleScene;
  chosen: readonly string[];
  choose(cards: string[]): void;
  /** The main button. */
  goOn(): void;
  hint(): void;
  undo(): void;
  onKey(event: KeyboardEvent): boolean;
}

export function useSolving(host: PuzzleHost): Solving {
  // A card rises at once, before Python has heard of it.
  const [unanswered, setUnanswered] = useState<string[]>();
  const scene = host.get("_scene");
  const { stage, turn } = scene;
  const { step } = scene.court;
  const show = (next: number): void => {
    const solution = host.get("_solution");
    host.set({ _scene: solution[next % solution.length] });
  };
  const ask = (request: string, args = {}): void => void host.request(request, args);

  const isAwaited = stage === "reply" && !host.offline && host.kernel !== "gone";
  useEffect(() => {
    if (!isAwaited) return;
    const timer = setTimeout(() => ask("reply"), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [isAwaited, host.get("_revision")]);

  useRefusalNoted(host, scene.choice);
  const held = scene.court.hands?.[0].cards ?? [];
  const chosen = turn ? held.filter((card) => (unanswered ?? scene.chosen).includes(card)) : [];
  const choose = (cards: string[]): void => {
    setUnanswered(cards);
    void host
      .request("choose", { cards })
      .then(() => setUnanswered((latest) => (latest === cards ? undefined : latest)));
  };
  const goOn = (): void => {
    if (host.offline) show(step + 1);
    else if (!turn) ask(stage === "reply" ? "reply" : "again");
    else if (chosen.length > 0) ask("play", { cards: chosen });
  };
  const hint = (): void => void (turn && ask("hint"));
  const undo = (): void => {
    if (host.offline) show(Math.max(0, step - 1));
    else if (step > 0) ask("undo");
  };
  /** One button runs a whole puzzle: the idea, then the cards, then the shot. */
  const click = turn && chosen.length === 0 ? hint : goOn;
  const onKey = (event: KeyboardEvent): boolean => {
    const action = actionFor(event, { PageDown: click, PageUp: undo, p: goOn, u: undo, h: hint });
    // A key that is held down must not play on.
    if (event.repeat) return action !== undefined || event.key === "Enter";
    action?.();
    return action !== undefined;
  };
  return { scene, chosen, choose, goOn, hint, undo, onKey };
}
