/** Learners' work, kept in this browser. An item each, so that two tabs never undo each other. */

export interface Kept {
  id: string;
  /** It is offered by a widget that has any of these keys: see `hosts/cells.py`. */
  cell: string[];
  /** What Download would have saved. */
  text: string;
  whose: string;
  /** When it last changed, in milliseconds. */
  time: number;
}

const PREFIX = "cardwidgets.work.1.";
const LIFE_MS = 30 * 24 * 60 * 60 * 1000;
const MOST_FOR_A_CELL = 10;

/** What storage refused. It lasts as long as the page, so running a cell again loses nothing. */
const page = globalThis as { cardwidgetsUnstored?: Map<string, Kept> };
page.cardwidgetsUnstored ??= new Map();
const unstored = page.cardwidgetsUnstored;

/** Storage may be blocked, full or damaged. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function isFresh(kept: Kept | undefined): kept is Kept {
  const texts = [kept?.id, kept?.text, kept?.whose].every((text) => typeof text === "string");
  return texts && Array.isArray(kept?.cell) && Date.now() - kept.time < LIFE_MS;
}

/** Newest first. Reading also clears out what has expired, whichever cell it came from. */
export function keptFor(cell: readonly string[]): Kept[] {
  const found = new Map<string, Kept>();
  for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
    if (!key.startsWith(PREFIX)) continue;
    const kept = attempt((): Kept => JSON.parse(localStorage.getItem(key) ?? ""));
    if (isFresh(kept)) found.set(kept.id, kept);
    else localStorage.removeItem(key);
  }
  return [...new Map([...found, ...unstored]).values()]
    .filter((kept) => kept.cell.some((key) => cell.includes(key)))
    .sort((a, b) => b.time - a.time);
}

/** False if the browser would not store it. */
export function keep(kept: Kept): boolean {
  const stored = attempt(() => {
    localStorage.setItem(PREFIX + kept.id, JSON.stringify(kept));
    return true;
  });
  if (stored) unstored.delete(kept.id);
  else unstored.set(kept.id, kept);
  return stored === true;
}

export function forget({ id }: Kept): void {
  unstored.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** Makes room for `newest`: its earlier copies go, and then its cell's oldest. */
export function tidyFor(newest: Kept): void {
  const others = keptFor(newest.cell).filter(({ id }) => id !== newest.id);
  const distinct = others.filter(({ text }) => text !== newest.text).slice(0, MOST_FOR_A_CELL - 1);
  for (const kept of others) if (!distinct.includes(kept)) forget(kept);
}
