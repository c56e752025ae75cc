import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import type { Host } from "../shared/host";
import { Suited } from "../tennis/Cards";
import { type ComparerTraits, LABELS, TRAITS } from "./scene";

interface Props {
  host: Host<ComparerTraits>;
  side: 0 | 1;
  message: string;
  picking: boolean;
  onPick(): void;
}

export function ShotBox({ host, side, message, picking, onPick }: Props): JSX.Element {
  // What is typed shows until Python has answered it, so that no keystroke is lost.
  const [draft, setDraft] = useState<{ text: string }>();
  // Preact's own ids repeat from one widget to the next.
  const [id] = useState(() => `cw-${Math.random().toString(36).slice(2)}`);
  const edit = async (text: string): Promise<void> => {
    const typed = { text };
    setDraft(typed);
    await host.request("edit", { [TRAITS[side]]: text });
    setDraft((latest) => (latest === typed ? undefined : latest));
  };
  return (
    <div class="cw-shot-box">
      <input
        type="text"
        aria-label={LABELS[side]}
        aria-invalid={message !== ""}
        aria-describedby={id}
        placeholder="Type cards: K 6"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={draft?.text ?? host.get(TRAITS[side])}
        onInput={(event) => void edit(event.currentTarget.value)}
      />
      <Button
        icon="cards"
        expanded={picking}
        label={`Pick the ${TRAITS[side]} cards`}
        onClick={onPick}
      >
        Pick
      </Button>
      <p id={id} aria-live="polite">
        {message && <Suited text={message} />}
      </p>
    </div>
  );
}
