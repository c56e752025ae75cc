import { useState } from "preact/hooks";
import { download } from "../controls/Files";
import type { Handler } from "../shell/Bar";

/** The text is never put on screen, since it names every hand and every move to come. */
export function useCopying(text: string): Handler {
  const [done, setDone] = useState<{ text: string; words: string }>();
  const onClick = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setDone({ text, words: "Copied." });
    } catch {
      // A page in a frame, or on plain http, has no clipboard.
      download("walkthrough.md", text);
      setDone({ text, words: "Copying is blocked here, so it was downloaded." });
    }
  };
  return { once: true, stays: true, onClick, said: done?.text === text ? done.words : "" };
}
