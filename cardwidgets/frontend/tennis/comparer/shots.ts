/** The two boxes. What is typed or tapped shows until Python has answered, so that none is lost. */

import { useState } from "preact/hooks";
import type { ShotComparerTraits } from "../../scenes";
import type { Host } from "../../shared/host/host";
import { cardsIn } from "../Cards";

export const TRAITS = ["first", "second"] as const;

export interface Box {
  text: string;
  message: string;
  cards: string[];
  type(text: string): void;
  pick(cards: string[]): void;
}

export function useBox(host: Host<ShotComparerTraits>, side: 0 | 1): Box {
  const [draft, setDraft] = useState<{ text: string }>();
  const { picked = "", message = "" } = host.get("_scene").boxes?.[side] ?? {};
  const type = async (text: string): Promise<void> => {
    const typed = { text };
    setDraft(typed);
    const heard = await host.request("edit", { [TRAITS[side]]: text });
    if (!heard && host.isAlone) host.set({ [TRAITS[side]]: text });
    setDraft((latest) => (latest === typed ? undefined : latest));
  };
  return {
    text: draft?.text ?? host.get(TRAITS[side]),
    message,
    cards: cardsIn(draft?.text ?? picked),
    type,
    pick: (cards) => type(cards.join(" ")),
  };
}
