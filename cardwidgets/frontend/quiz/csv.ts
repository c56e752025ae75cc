/** The results file, with no kernel. Tests hold it to `quiz/results/results_files.py`. */

import { csvParseRows } from "d3-dsv";
import type { QuizScene, QuizTraits } from "../scenes";
import type { Entry } from "./scene";

export type Progress = Pick<
  QuizTraits,
  "name" | "step" | "_answers" | "_votes" | "_attempt" | "_note"
>;
const FORMAT = /^cardwidgets results \d+$/;
const FORMAT_1 = "cardwidgets results 1";

// As in `core/spreadsheets.py`: what a spreadsheet would run, or turn into a number or a date.
const SIGN = /^[^A-Za-z\u00c0-\u1fff\u2c00-\ufeff\uff21-\uffff]/;
const VALUE = /^((true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d)/i;
const asText = (text: string): string => (SIGN.test(text) || VALUE.test(text) ? `'${text}` : text);
const fromText = (cell: string): string => (asText(cell.slice(1)) === cell ? cell.slice(1) : cell);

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

/** The answers in a file as Download saved it. With no Python, only this quiz can be marked. */
export function progressIn(base64: string, scene: QuizScene): Progress {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const [header = [], ...body] = csvParseRows(new TextDecoder().decode(bytes));
  const all = body.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
  const [first] = all;
  // A name in any other encoding than UTF-8 has lost its accents.
  if (!first || !FORMAT.test(first.Format ?? "") || first.Name?.includes("\ufffd")) {
    throw Error("This is not a quiz's results. Use the .csv from Download, just as it was saved.");
  }
  if (first.Format !== scene.format && first.Format !== FORMAT_1) {
    throw Error("This file is in a newer format.");
  }
  const { Name = "", Of, Format, Attempt = "" } = first;
  const isWhole = (at: number): boolean =>
    all[at]?.Number === `${at + 1}` &&
    all[at].Format === Format &&
    all[at].Attempt === first.Attempt;
  for (let at = 0; at < Math.max(all.length, Number(Of)); at += 1) {
    if (!isWhole(at)) throw Error(`The file is cut short at question ${at + 1}, or was changed.`);
  }
  const rows = all.filter((row) => row.Part === "quiz");
  const lines = rows.map((row) => asked(row.Question ?? ""));
  if (lines.join("\n") !== scene.items.map(({ line }) => asked(line)).join("\n")) {
    throw Error("These results are from another quiz.");
  }
  // A file with no name and no answer may be what a whole class starts from.
  const isSomeones = Name || rows.some((row) => row.Code || row.Hands);
  const progress: Progress = {
    name: fromText(Name),
    step: 0,
    _answers: {},
    _votes: {},
    _attempt: isSomeones ? Attempt : "",
    _note: "",
  };
  scene.items.forEach(({ marks, asked }, index) => {
    const { Code = "", Hands = "" } = rows[index] ?? {};
    const codes = marks.map((mark) => mark.code);
    const place = codes.indexOf(Code);
    if (Code && place < 0) throw Error(`Question ${index + 1} has no answer "${Code}" here.`);
    if (Code || Hands) progress._answers[index] = Code ? place : "shown";
    progress._votes[index] = votesIn(Hands, codes.slice(0, asked.choices.length));
  });
  while (progress.step in progress._answers) progress.step += 1;
  return progress;
}

/** A question's line. In format 1, a move's does not hold its house rules. */
function asked(line: string): string {
  return line.replace(/^(move:[^|]*\| \S+) with .*/, "$1");
}

function votesIn(cell: string, codes: string[]): number[] {
  const votes = codes.map(() => 0);
  for (const piece of cell && cell !== "none" ? cell.split(", ") : []) {
    const [, code = "", hands] = piece.match(/^(.+)=(\d{1,3})$/) ?? [];
    if (!codes.includes(code)) throw Error(`Cannot read "${piece}" as a show of hands.`);
    votes[codes.indexOf(code)] = Number(hands);
  }
  return votes;
}
