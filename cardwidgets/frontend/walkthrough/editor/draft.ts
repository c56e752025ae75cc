/** The text being typed. It is the view's own until Python has checked it. */

import { useRef, useState } from "preact/hooks";
import type { WalkthroughTraits } from "../../scenes";
import type { Host } from "../../shared/host/host";

const PAUSE_MS = 400;

export interface Draft {
  text: string;
  unchecked: boolean;
  /** Whether it differs from the text that Python was given. */
  changed: boolean;
  type(text: string, line: number): void;
  /** Have Python check it now. False if Python could not. */
  check(): Promise<boolean>;
  open(data: string): Promise<boolean>;
  /** With no text, go back to the one that Python was given. */
  resume(text?: string): Promise<boolean>;
}

export function useDraft(host: Host<WalkthroughTraits>): Draft {
  const typed = useRef<{ text: string; line: number } | undefined>(undefined);
  const [, redraw] = useState<object>();
  const timer = useRef<number | undefined>(undefined);
  const asking = useRef(Promise.resolve(true));

  const hold = (next: typeof typed.current): void => {
    window.clearTimeout(timer.current);
    typed.current = next;
    redraw(next);
  };
  const send = async (): Promise<boolean> => {
    const sent = typed.current;
    if (!sent) return true;
    const heard = await host.request("edit", sent);
    if (heard && typed.current === sent) hold(undefined);
    return heard;
  };
  // One at a time, so that a slow Python skips the versions that it fell behind on.
  const check = (): Promise<boolean> => {
    asking.current = asking.current.then(send);
    return asking.current;
  };
  return {
    text: typed.current?.text ?? host.get("_editor").text ?? "",
    unchecked: typed.current !== undefined,
    changed: typed.current !== undefined || !!host.get("_editor").changed,
    type(text, line) {
      host.used = true;
      hold({ text, line });
      timer.current = window.setTimeout(check, PAUSE_MS);
    },
    check,
    async open(data) {
      await check();
      return host.request("open_draft", { data });
    },
    async resume(draft) {
      await check();
      return host.request("resume", { files: { draft } });
    },
  };
}
