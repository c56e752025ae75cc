/** Pieces of work in this browser. An item each, so that two tabs never undo each other. */

import { attempt, storage } from "../../hosts/storage";
import type { Work } from "../../scenes";
import { FORMAT_1, fromFormat1 } from "./format1";

/** All that it takes to go on. */
export interface Snapshot extends Work {
  traits: Record<string, unknown>;
}

export interface Kept extends Snapshot {
  /** Where it is stored. */
  key: string;
  /** It is offered by a widget that has any of these keys: see `hosts/cells.py`. */
  cell: string[];
  /** That widget's `_work_id`. */
  id: string;
  /** When it last changed, in milliseconds. */
  time: number;
  /** Something else was begun in its place. */
  setAside?: boolean;
}

const ANY_USER = "cardwidgets.work.2.";
const LIFE_MS = 30 * 24 * 60 * 60 * 1000;

export const prefixFor = (user: string): string => `${ANY_USER}${user}.`;

/** What storage refused. It lasts as long as the page, so running a cell again loses nothing. */
const page = globalThis as { cardwidgetsRefused?: Map<string, Kept> };
page.cardwidgetsRefused ??= new Map();
const refused = page.cardwidgetsRefused;

function read(key: string, forTab: boolean): Kept | undefined {
  const item = JSON.parse(storage(forTab).getItem(key) ?? "");
  const kept: Kept = { ...(key.startsWith(FORMAT_1) ? fromFormat1(item) : item), key };
  const texts = [kept.summary, ...kept.cell, ...Object.values(kept.files)];
  const isWhole = kept.traits && Array.isArray(kept.cell) && texts.every((t) => t === `${t}`);
  return isWhole && (kept.lasting || Date.now() - kept.time < LIFE_MS) ? kept : undefined;
}

/** Newest first. Reading also clears out what has expired, whoever's it is. */
export function allKept(user = ""): Kept[] {
  const found = new Map<string, Kept>();
  for (const forTab of [false, true]) {
    for (const key of attempt(() => Object.keys(storage(forTab))) ?? []) {
      if (!key.startsWith(ANY_USER) && !key.startsWith(FORMAT_1)) continue;
      const kept = attempt(() => read(key, forTab));
      if (kept) found.set(key, kept);
      else storage(forTab).removeItem(key);
    }
  }
  // Format 1 does not say whose an item is.
  return [...new Map([...found, ...refused]).values()]
    .filter(({ key }) => key.startsWith(prefixFor(user)) || key.startsWith(FORMAT_1))
    .sort((a, b) => b.time - a.time);
}

export const keptFor = (cell: readonly string[], user?: string): Kept[] =>
  allKept(user).filter((kept) => kept.cell.some((key) => cell.includes(key)));

/** False if the browser would not store it. */
export function keep(kept: Kept, forTab: boolean): boolean {
  const { key } = kept;
  refused.set(key, kept);
  attempt(() => {
    storage(forTab).setItem(key, JSON.stringify(kept));
    refused.delete(key);
    storage(!forTab).removeItem(key);
  });
  return !refused.has(key);
}

export function forget({ key }: Kept): void {
  refused.delete(key);
  for (const forTab of [false, true]) attempt(() => storage(forTab).removeItem(key));
}

export const isUnderWay = (work: Kept): boolean => !work.finished && !work.setAside;
