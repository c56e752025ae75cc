/** Keeps a widget's work in the browser as it changes, and finds what its cell held before. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { askToPersist } from "../../hosts/storage";
import type { Keeping, WidgetTraits, Work } from "../../scenes";
import type { AnyHost } from "../host/host";
import { forget, type Kept, keep, keptFor, prefixFor, type Snapshot } from "./store";

export interface OwnWork extends Work {
  /** Go on from these files, or with none start again, and say whether that could be done. */
  resume(files: Work["files"]): Promise<boolean>;
  /** Just now, only work that has a file of this name is offered. */
  only?: string;
  /** Whether these files, which have just gone, held only what the cell itself gives. */
  given?(files: Work["files"]): boolean;
}

/** A page that is no notebook may give a model this test, as `_goes_on`, for the latest work. */
export type GoesOn = (latest: Kept) => boolean;

const MOST_FOR_A_CELL = 10;

function holdsAll(whole: object, part: object): boolean {
  const same = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) === JSON.stringify((whole as Snapshot["traits"])[name]);
  return Object.entries(part).every(same);
}

function contains(whole: Snapshot, part: Snapshot): boolean {
  return holdsAll(whole.files, part.files) && holdsAll(whole.traits, part.traits);
}

function hasAnswers({ traits }: Snapshot): boolean {
  const { _answers = {}, _votes = {} } = traits as Partial<WidgetTraits>;
  const voted = Object.values(_votes).flat().some(Boolean);
  return voted || Object.values(_answers).some((answer) => answer !== "shown");
}

function hasLost(before: Snapshot, now: Snapshot): boolean {
  const isGone = ([name, text]: [string, string]): boolean => !!text && !now.files[name];
  return Object.entries(before.files).some(isGone) || (hasAnswers(before) && !hasAnswers(now));
}

/** One view's work. It is a run of pieces, each of which ends when something would be lost. */
export class KeptWork {
  work!: Snapshot;
  /** Whether the browser took the last change. */
  stored = true;
  /** It went on with the latest work by itself, and nothing has been done since. */
  wentOn = false;
  readonly host: AnyHost;
  readonly #redraw: () => void;
  #own: OwnWork | undefined;
  #all: Kept[] = [];
  /** What the cell itself set up, which is no one's work. */
  #fresh: Snapshot | undefined;
  #last: (Snapshot & { id: string }) | undefined;
  #piece: Kept | undefined;
  #count = 0;
  #resuming = false;
  /** It goes once its work is safe under another key. */
  #resumed: Kept | undefined;
  #passedOver: Kept[] = [];

  constructor(host: AnyHost, redraw: () => void) {
    this.host = host;
    this.#redraw = redraw;
    this.#read();
    // Cells with the same text share a key. One that has work under its own id wants only that.
    const isOwn = ({ cell }: Kept): boolean => cell.includes(host.get("_cell").at(-1));
    if (this.#all.some(isOwn)) this.#passedOver = this.#all.filter((kept) => !isOwn(kept));
  }

  get settings(): Keeping {
    return this.host.get("_keeping");
  }

  /** What could be resumed, newest first. */
  get others(): Kept[] {
    const isPresent = (kept: Kept): boolean =>
      kept.key === this.#piece?.key || kept.key === this.#resumed?.key || contains(this.work, kept);
    return this.#all.filter((kept) => !isPresent(kept));
  }

  get offer(): Kept | undefined {
    const only = this.#own?.only;
    const isWanted = ({ key, files }: Kept): boolean =>
      (!only || only in files) && !this.#passedOver.some((kept) => kept.key === key);
    return this.others.find(isWanted);
  }

  /** Take in the work as it stands, and say whether its files are known yet. */
  look(own: OwnWork | undefined): boolean {
    const { host, settings } = this;
    const told: Work | undefined = own ?? host.get("_work");
    // A view that was drawn after Python had gone has only the kept copy.
    const copy = this.#all.find(({ id }) => id === host.get("_work_id"));
    const {
      files = {},
      summary = "",
      finished,
      personal,
      lasting,
    } = told ?? (host.offline ? {} : { ...copy });
    const traits = Object.fromEntries(settings.traits.map((name) => [name, host.get(name)]));
    this.#own = own;
    this.work = { files, summary, finished, personal, lasting, traits };
    if (hasAnswers(this.work)) this.work.summary ||= host.say("guesses");
    return !!told || host.offline;
  }

  /** Store it, if it is someone's work. */
  save(): void {
    const { host, work } = this;
    const last = this.#last;
    // Someone who goes on needs no offer to start again. A bot's move is not theirs.
    this.wentOn &&= !document.activeElement?.closest(".cw-frame");
    this.#last = { ...work, id: host.get("_work_id") };
    const earlier = this.#all.filter((kept) => last && contains(last, kept));
    if (!last || !this.#fresh || !(host.used || earlier.length > 0 || this.#piece)) {
      this.#fresh = work;
      return;
    }
    const isNew = last.id !== this.#last.id || hasLost(last, work);
    if (isNew) this.#setAside(last, earlier);
    if (!work.summary || (!this.#piece && contains(this.#fresh, work))) return;

    const isFirst = !this.#piece;
    this.#piece = this.#write(this.#last, this.#piece?.key);
    const { key } = this.#piece;
    if (isFirst) {
      askToPersist();
      this.#read();
    }
    const others = this.#all.filter((kept) => kept.key !== key);
    const isSpent = (kept: Kept, place: number): boolean =>
      contains(work, kept) ||
      (place + 1 >= MOST_FOR_A_CELL && !kept.lasting) ||
      [this.#resumed, ...(isNew ? [] : earlier)].some((old) => old?.key === kept.key);
    const spent = this.stored ? others.filter(isSpent) : [];
    spent.forEach(forget);
    this.#all = [this.#piece, ...others.filter((kept) => !spent.includes(kept))];
  }

  async resume(wanted: Snapshot | Kept): Promise<boolean> {
    if (this.#resuming) return false;
    this.#resuming = true;
    const done = await this.#open(wanted);
    await new Promise((drawn) => setTimeout(drawn));
    this.#resuming = false;
    if (!done) return false;
    this.wentOn = false;
    this.#passedOver = this.#all.filter(({ key }) => !key.includes(this.host.view));
    this.#resumed = "key" in wanted ? wanted : undefined;
    this.save();
    this.#redraw();
    return true;
  }

  /** Where the page asks for that, the latest work is resumed unasked. */
  async goOn(): Promise<void> {
    const goesOn: GoesOn | undefined = this.host.get("_goes_on");
    const latest = this.offer;
    if (!latest || latest.setAside || !goesOn?.(latest)) return;
    this.wentOn = await this.resume(latest);
    this.#redraw();
  }

  startAgain(): void {
    if (this.#fresh) void this.resume(this.#own ? { ...this.#fresh, files: {} } : this.#fresh);
  }

  passOver(): void {
    this.#passedOver = this.others;
    this.wentOn = false;
    this.#redraw();
  }

  forget(kept: Kept): void {
    forget(kept);
    this.#read();
    this.#redraw();
  }

  async #open({ files, traits }: Snapshot): Promise<boolean> {
    const { host } = this;
    if (this.#own) return this.#own.resume(files);
    if (await host.request("resume", { files, traits })) return true;
    if (!host.isAlone || !holdsAll(this.work.files, files)) return false;
    if (this.#last) this.#last.id = "";
    host.set(traits);
    return true;
  }

  #setAside(last: Snapshot & { id: string }, [copy]: Kept[]): void {
    const old = this.#piece ?? copy;
    // Even what the cell set up can be taken back, when it is a person who removes it.
    if (old || (last.summary && !this.#resuming)) {
      if (!this.#own?.given?.(last.files)) this.#write({ ...(old ?? last), setAside: true });
      if (old && this.stored) forget(old);
    }
    this.#piece = undefined;
    this.wentOn = false;
    this.#read();
  }

  #write(work: Snapshot & Partial<Kept> & { id: string }, oldKey?: string): Kept {
    const { host, settings } = this;
    const key = oldKey ?? `${prefixFor(settings.user)}${host.view}.${this.#count++}`;
    const kept = { time: Date.now(), ...work, cell: host.get("_cell"), key };
    this.stored = keep(kept, settings.public && !!work.personal);
    return kept;
  }

  /** A twin of this cell has the same keys, but what it is showing is its own. */
  #read(): void {
    const onShow = [...document.querySelectorAll<HTMLElement>("[data-cw-work]")];
    const isAnothers = ({ id }: Kept): boolean =>
      id !== this.host.get("_work_id") &&
      onShow.some(({ dataset }) => dataset.cwWork === id && dataset.cwView !== this.host.view);
    this.#all = keptFor(this.host.get("_cell"), this.settings.user).filter((k) => !isAnothers(k));
  }
}

export function useKeptWork(host: AnyHost, own?: OwnWork): KeptWork {
  const [, redraw] = useState<object>();
  const [kept] = useState(() => new KeptWork(host, () => redraw({})));
  const isKnown = kept.look(own);
  useLayoutEffect(() => {
    const shown = (): string =>
      `${kept.stored} ${kept.wentOn} ${kept.others.map(({ key }) => key)}`;
    const before = shown();
    kept.save();
    if (shown() !== before) redraw({});
  }, [host.get("_work_id"), JSON.stringify(kept.work)]);
  useEffect(() => void (isKnown && kept.goOn()), [isKnown]);
  return kept;
}
