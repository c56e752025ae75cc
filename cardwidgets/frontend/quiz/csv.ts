/** The results file, to write and read with no kernel. Tests hold it to `quiz/results/results_files.py`. */

import { dsvFormat } from "d3-dsv";
import type { QuizScene, QuizTraits } from "../scenes";
import type { Decoded } from "../shared/host/decode";
import { IDENTITY } from "./attempt";
import type { Entry } from "./scene";

export type Progress = Pick<
  QuizTraits,
  "name" | "step" | "_answers" | "_votes" | "_attempt" | "_note"
>;
const NEEDED = ["name", "number", "of", "part", "question", "code", "format"] as const;
const FORMAT_1 = "cardwidgets results 1";
const AS_UTF8 = 'In your spreadsheet, choose Save As and "CSV UTF-8", and use that file.';
const PARTS = ["quiz", "practice"];
type Row = Record<(typeof NEEDED)[number], string> & Partial<Record<string, string>>;

// As in `core/spreadsheets.py`: what a spreadsheet would run, or turn into a number or a date.
const SIGN = /^[^A-Za-z\u00c0-\u1fff\u2c00-\ufeff\uff21-\uffff]/;
const VALUE = /^((true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d)/i;
const asText = (text: string): string => (SIGN.test(text) || VALUE.test(text) ? `'${text}` : text);
const fromText = (cell: string): string => (asText(cell.slice(1)) === cell ? cell.slice(1) : cell);

const sameName = (name: string): string => name.normalize().replace(/\s+/g, " ");

/** Byte for byte what `Results.to_csv` gives. */
export function resultsFile(
  scene: QuizScene,
  entries: readonly Entry[],
  name: string,
  attempt: string,
): string {
  const rows = entries.map(({ item, guess, done, given }, index) => {
    const hands = guess.votes.flatMap((n, at) => (n ? [`${item.marks[at]?.code}=${n}`] : []));
    return {
      Name: asText(name.trim()),
      Quiz: asText(scene.title),
      Number: index + 1,
      Of: entries.length,
      Part: item.practice ? "practice" : "quiz",
      Question: item.line,
      Rule: done ? scene.rules[(given ?? item).rule] : "",
      Answer: asText(given?.words ?? ""),
      Result: given ? (given.right ? "right" : "wrong") : done ? "revealed" : "",
      Misconception: given?.mixUp?.name ?? "",
      Code: given?.code ?? "",
      Hands: done ? hands.join(", ") || (given ? "" : "none") : "",
      Format: scene.format,
      Attempt: attempt,
    };
  });
  // The format quotes all text, so that a semicolon cannot part a cell. d3-dsv quotes only some.
  const cell = (value: unknown): string =>
    typeof value === "string" ? `"${value.replaceAll('"', '""')}"` : `${value}`;
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
  return `\ufeff${lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}

/** A class's files land in one folder, so each carries its learner's name. */
export function resultsFileName(title: string, name: string): string {
  const words = `${title} ${name}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...[...words.join("-")].slice(0, 60), words.length ? "-" : ""].join("")}results.csv`;
}

/** The answers in a results file. With no Python, only this very quiz can be marked. */
export function progressIn({ text, isUnicode }: Decoded, scene: QuizScene): Progress {
  const rows = oneSitting(rowsOf(text), scene.format).filter((r) => plain(r.part) !== "practice");
  const lines = rows.map((row) => asked(row.question));
  if (lines.join("\n") !== scene.items.map(({ line }) => asked(line)).join("\n")) {
    const cause = isUnicode ? "" : ` Or the file was not saved as UTF-8. ${AS_UTF8}`;
    throw Error(`These results are from another quiz.${cause}`);
  }
  const name = fromText(rows[0]?.name ?? "");
  const isUnsure = !isUnicode && /[^ -~]/.test(name);
  const progress: Progress = {
    name,
    step: 0,
    _answers: {},
    _votes: {},
    // A file with no name and no answer may be what a whole class starts from.
    _attempt: name || rows.some((row) => row.code || row.hands) ? identityIn(rows[0]) : "",
    _note: isUnsure
      ? `This file was not saved as UTF-8, so "${name}" may be misspelt. ${AS_UTF8}`
      : "",
  };
  scene.items.forEach(({ marks, asked: { choices } }, index) => {
    const { code, answer, hands } = rows[index] as Row;
    const codes = marks.map((mark) => plain(mark.code));
    const place = codes.indexOf(plain(code));
    if (code && place < 0) throw Error(`Question ${index + 1} has no answer "${code}" here.`);
    if (answer && !code) throw Error(`Question ${index + 1}'s Code has been emptied.`);
    if (code || hands) progress._answers[index] = code ? place : "shown";
    progress._votes[index] = votesIn(plain(hands), codes.slice(0, choices.length));
  });
  while (progress.step in progress._answers) progress.step += 1;
  return progress;
}

/** A cell, whatever its case, spacing and invisible marks. */
function plain(cell = ""): string {
  return cell
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** A question's line. In format 1, a move's does not hold its house rules. */
function asked(line: string): string {
  return plain(line).replace(/^(move:[^|]*\| \S+) with .*/, "$1");
}

function identityIn(row: Row | undefined): string {
  return plain(row?.attempt).replace("'", "");
}

/** A count as a spreadsheet may spell it: `'3`, `3.0` or `3,00`. */
function count(cell = ""): number {
  return Number(cell.replace("'", "").replace(",", "."));
}

/** The rows under the header, which may have a title above it and a total below. */
function rowsOf(text: string): Row[] {
  const isHeader = (cells: string[]): boolean => NEEDED.every((c) => cells.map(plain).includes(c));
  // d3-dsv ends a quoted cell at any sign, so the right separator is the one that parts the most.
  const [table = []] = [...",;\t|"]
    .map((separator) => dsvFormat(separator).parseRows(text.replaceAll("\ufeff", "")))
    .filter((each) => each.some(isHeader))
    .sort((a, b) => b.flat().length - a.flat().length);
  const isPacked = ([first = ""]: string[]): boolean => /,"*cardwidgets results/.test(first);
  if (dsvFormat(",").parseRows(text).some(isPacked)) {
    throw Error(
      "A spreadsheet has put all of this file in one column. Use the file from Download.",
    );
  }
  const header = table.find(isHeader)?.map(plain) ?? [];
  const twice = NEEDED.find((name) => header.indexOf(name) < header.lastIndexOf(name));
  if (twice) throw Error(`The column "${twice}" comes twice.`);
  return table
    .slice(table.findIndex(isHeader))
    .filter((cells) => !isHeader(cells))
    .map((cells) => Object.fromEntries(header.map((h, at) => [h, cells[at]?.trim() ?? ""])) as Row)
    .filter(
      ({ part, question, code, format }) =>
        [part, question, code, format].filter(Boolean).length > 1 || PARTS.includes(plain(part)),
    );
}

/** The rows in order, if they are all of one learner's way through a quiz. */
function oneSitting(rows: Row[], format: string): Row[] {
  const [first] = rows.sort((a, b) => count(a.number) - count(b.number));
  if (!first)
    throw Error("This is not a quiz's results (the .csv from Download), or it has lost a column.");
  for (let number = 1; number <= Math.max(rows.length, count(first.of)); number += 1) {
    const row = rows[number - 1];
    const [written, identity] = [plain(row?.format), identityIn(row)];
    const isKnown = [format, FORMAT_1].includes(written);
    if (!isKnown && !format.startsWith(written)) throw Error("This file is in a newer format.");
    if (!row || !isKnown || (identity && !IDENTITY.test(identity)) || count(row.number) > number) {
      throw Error(`The file is cut short at question ${number}.`);
    }
    if (!PARTS.includes(plain(row.part))) {
      throw Error(`Question ${number}'s Part must be "quiz" or "practice".`);
    }
    const isTheirs =
      identity === identityIn(first) &&
      sameName(row.name) === sameName(first.name) &&
      sameName(row.quiz ?? "") === sameName(first.quiz ?? "");
    if (!isTheirs || count(row.number) !== number || !(number <= count(row.of))) {
      throw Error("This is not one learner's results: check Name, Quiz, Number, Of and Attempt.");
    }
  }
  return rows;
}

function votesIn(cell: string, codes: string[]): number[] {
  const votes = codes.map(() => 0);
  for (const piece of cell && cell !== "none" ? cell.split(",") : []) {
    const [, code = "", hands] = piece.match(/^ ?(.+?) ?= ?(\d{1,3}) ?$/) ?? [];
    if (!codes.includes(code)) throw Error(`Cannot read "${piece.trim()}" as a show of hands.`);
    votes[codes.indexOf(code)] = Number(hands);
  }
  return votes;
}
