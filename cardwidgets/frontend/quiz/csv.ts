/** The results file, made here so that it can be downloaded with no kernel. */

import type { Entry, QuizScene } from "./scene";

// The same as in `quiz/spreadsheets.py`: what a spreadsheet would run, or turn into a number.
const NOT_PLAIN =
  /^(?:[^A-Za-z\u00c0-\u1fff\u2c00-\ufeff\uff21-\uffff]|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*[0-9])/i;

function asText(text: string): string {
  return NOT_PLAIN.test(text) ? `'${text}` : text;
}

export function fromText(cell: string): string {
  return cell.startsWith("'") && NOT_PLAIN.test(cell.slice(1)) ? cell.slice(1) : cell;
}

function answerCells({ item, guess, done, given }: Entry): string[] {
  const raised = item.choices.flatMap(([code], index) => {
    const count = guess.votes[index];
    return count && done ? [`${code}=${count}`] : [];
  });
  const hands = raised.join(", ");
  if (!given) return ["", done ? "revealed" : "", "", "", done ? hands || "none" : ""];
  const result = given.right ? "right" : "wrong";
  return [asText(given.words), result, given.mixUp?.[0] ?? "", given.code, hands];
}

/** Byte for byte what `Results.to_csv` gives. */
export function resultsFile(scene: QuizScene, entries: readonly Entry[], name: string): string {
  const rows = entries.map((entry, index) => [
    asText(name.trim()),
    asText(scene.title),
    index + 1,
    entries.length,
    ...entry.item.cells,
    entry.done ? (entry.given?.broke ?? entry.item.rule) : "",
    ...answerCells(entry),
    scene.format,
  ]);
  const written = (cell: string | number): string =>
    typeof cell === "number" ? String(cell) : `"${cell.replaceAll('"', '""')}"`;
  const lines = [scene.columns, ...rows].map((row) => `${row.map(written).join(",")}\r\n`);
  return `\ufeff${lines.join("")}`;
}

/** A class's files land in one folder, so each carries its learner's name. */
export function resultsFileName(title: string, name: string): string {
  const words = `${title} ${name}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...[...words.join("-")].slice(0, 60), words.length ? "-" : ""].join("")}results.csv`;
}

/** The filled rows of a CSV file, whichever sign parts its cells. */
export function rowsOf(text: string): string[][] {
  const separator = text.match(/number"?\s*?([,;\t])/i)?.[1] ?? ",";
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\r\\n]*))(${separator}|\\s*)`, "g");
  const rows: string[][] = [[]];
  for (const [, quoted, bare = "", end] of text.replaceAll("\ufeff", "").matchAll(cell)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? bare).trim());
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}
