/** "Copy link": puts a link on the clipboard, and fills the screen with its QR code. */

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { LinkScene } from "../../scenes";
import { Button } from "./Button";
import { Download } from "./Files";
import "./link.css";

interface Props {
  /** An error's message is shown in place of the link. */
  make(): Promise<LinkScene>;
  /** Boxes that `make` reads. With these, the link can be made again. */
  children?: ComponentChildren;
}

const titleOf = (page: string): string => new DOMParser().parseFromString(page, "text/html").title;

export function CopyLink({ make, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState<LinkScene>();
  const [news, setNews] = useState("");

  const copy = async (address: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setNews("Copied. Anyone who has the link can open it.");
    } catch {
      // Safari refuses once Python has taken its time, and plain HTTP has no clipboard.
      box.current?.select();
      setNews("Press Copy, or copy the link from its box.");
    }
  };
  const share = async (): Promise<void> => {
    setLink(undefined);
    setNews("Making the link…");
    if (!dialog.current?.open) dialog.current?.showModal();
    try {
      const made = await make();
      setLink(made);
      await copy(made.address);
    } catch (error) {
      setNews(error instanceof Error ? error.message : String(error));
    }
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void share();
  };

  return (
    <>
      <Button once onClick={share}>
        Copy link
      </Button>
      <dialog ref={dialog} class="cw-link" aria-label="Link" onClose={() => setNews("")}>
        {link?.qr && <img src={link.qr} alt="QR code" />}
        <div>
          {children && (
            <form onSubmit={submit}>
              {children}
              <Button onClick={share}>Make the link</Button>
            </form>
          )}
          <p aria-live="polite">{[news, link?.note].join(" ")}</p>
          {link && (
            <input
              ref={box}
              aria-label="Link"
              readOnly
              value={link.address}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
          <div>
            {link && <Button onClick={() => copy(link.address)}>Copy</Button>}
            {link?.page && (
              <Download fileName={`${titleOf(link.page)}.html`} text={link.page}>
                Download the page
              </Download>
            )}
            <Button onClick={() => dialog.current?.close()}>Close</Button>
          </div>
        </div>
      </dialog>
    </>
  );
}
