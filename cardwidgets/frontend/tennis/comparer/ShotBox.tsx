import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShotComparerTraits } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import type { Host } from "../../shared/host/host";
import { ShotInput } from "../ShotInput";

export const TRAITS = ["first", "second"] as const;
export const LABELS = ["First shot", "Second shot"] as const;

interface Props {
  host: Host<ShotComparerTraits>;
  side: 0 | 1;
  message: string;
  picking: boolean;
  onPick(): void;
}

export function ShotBox({ host, side, message, picking, onPick }: Props): JSX.Element {
  // What is typed shows until Python has answered it, so that no keystroke is lost.
  const [draft, setDraft] = useState<{ text: string }>();
  const edit = async (text: string): Promise<void> => {
    const typed = { text };
    setDraft(typed);
    const heard = await host.request("edit", { [TRAITS[side]]: text });
    if (!heard && host.isAlone) host.set({ [TRAITS[side]]: text });
    setDraft((latest) => (latest === typed ? undefined : latest));
  };
  return (
    <div class="cw-shot-box">
      <ShotInput
        label={LABELS[side]}
        text={draft?.text ?? host.get(TRAITS[side])}
        message={message}
        onText={edit}
      >
        <Button
          icon="cards"
          expanded={picking}
          label={`Pick the ${TRAITS[side]} cards`}
          onClick={onPick}
        >
          Pick
        </Button>
      </ShotInput>
    </div>
  );
}
