/** Keeps a widget's work in the browser as it changes, and offers back what its cell held before. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WidgetTraits } from "../../scenes";
import { Button } from "../controls/Button";
import { asUpload } from "../controls/Files";
import type { Host } from "../host/host";
import { randomId } from "../host/ids";
import { forget, type Kept, keep, keptFor, tidyFor } from "./workStore";
import "./kept.css";

interface Props<T extends WidgetTraits> {
  host: Host<T>;
  /** What Download would save. */
  text: string;
  /** Whose it is and how far it has come. Empty while there is nothing worth keeping. */
  whose: string;
  /** Names a second kind of work in one widget, which is kept and offered by itself. */
  part?: string;
  /** For a part that begins afresh at other times than the widget's `_work_id` does. */
  work?: string;
  /** Opens a file with no Python, and says whether it could. */
  open?(data: string): boolean | Promise<boolean>;
}

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeStyle: "short" });
/** Everyone who opens an exported page gets the same traits. */
const VISIT = randomId();

export function KeptWork<T extends WidgetTraits>(props: Props<T>): JSX.Element {
  const { host, text, whose, part = "", open = (data) => host.request("open", { data }) } = props;
  const keys = host.get("_cell").length
    ? host.get("_cell")
    : [`${location.pathname} ${document.title}`];
  const cell = keys.map((key) => key + part);
  const id = (props.work ?? host.get("_work_id")) + part + (host.offline ? VISIT : "");
  const [offers, setOffers] = useState<Kept[]>([]);
  const [stored, setStored] = useState(true);
  const [all, setAll] = useState(false);
  // What the cell itself set up is no one's work.
  const untouched = useRef<string | undefined>(text);
  const tidied = useRef("");

  useLayoutEffect(() => {
    if (text === untouched.current) return;
    untouched.current = undefined;
    if (!whose) return;
    const kept = { id, cell, text, whose, time: Date.now() };
    if (tidied.current !== id) tidyFor(kept);
    tidied.current = id;
    setStored(keep(kept));
    // An exported quiz restores itself after a reload.
    if (offers.some((old) => old.text === text))
      setOffers(offers.filter((old) => old.text !== text));
  }, [id, text, whose]);

  useLayoutEffect(() => {
    const onShow = [...document.querySelectorAll<HTMLElement>("[data-cw-work]")];
    const isOnShow = (kept: Kept): boolean =>
      kept.text === text || onShow.some(({ dataset }) => dataset.cwWork === kept.id);
    setOffers(keptFor(cell).filter((kept) => kept.id !== id && !isOnShow(kept)));
  }, [id]);

  const drop = (kept: Kept): void => {
    forget(kept);
    setOffers((old) => old.filter((other) => other.id !== kept.id));
  };
  const resume = async (kept: Kept): Promise<void> => {
    if (await open(await asUpload(new Blob([kept.text])))) drop(kept);
  };
  return (
    <div class="cw-kept-work cw-not-presented" data-cw-work={id}>
      {offers.slice(0, all ? undefined : 1).map((kept) => (
        <div key={kept.id} class="cw-row">
          <p>
            {kept.whose} <small>Kept on this computer, from {WHEN.format(kept.time)}.</small>
          </p>
          <Button primary once onClick={() => resume(kept)}>
            Resume
          </Button>
          <Button once onClick={() => drop(kept)}>
            Forget it
          </Button>
          {kept === offers[0] && offers.length > 1 && (
            <Button expanded={all} onClick={() => setAll(!all)}>
              {`${offers.length - 1} older`}
            </Button>
          )}
          {kept === offers[0] && (
            <Button icon="close" iconOnly once onClick={() => setOffers([])}>
              Not now
            </Button>
          )}
        </div>
      ))}
      {!stored && (
        <p class="cw-row">
          This browser cannot keep your work once the page is closed. To keep it, press Download.
        </p>
      )}
    </div>
  );
}
