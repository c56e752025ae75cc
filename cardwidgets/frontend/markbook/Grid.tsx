/** Learners against questions, and the answer behind the mark that is pressed. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AnswerScene, LearnerRow, MarkbookTraits, PieceScene } from "../scenes";
import { type Row, Table } from "../shared/charts/Table";
import { Button } from "../shared/controls/Button";
import { Icon } from "../shared/controls/Icon";
import type { Host } from "../shared/host/host";

type Props = { host: Host<MarkbookTraits> };
type GridProps = Props & { grid: PieceScene; answers: AnswerScene[]; titled: boolean };
type At = [row: number, column: number];

const WAYS: Record<string, At> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Grid(props: GridProps): JSX.Element {
  const { host, grid, answers, titled } = props;
  const { title, rows, totals } = grid;
  const [at, setAt] = useState<At>();
  const [row, column] = at ?? [0, 0];
  const learner = at && rows[row];
  const answer = answers[learner?.cells[column] ?? -1];

  // The grid is one stop for Tab, and the arrows move inside it.
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    const table = (event.currentTarget as HTMLElement).closest("table");
    const next = table?.querySelector<HTMLElement>(
      `[data-at="${row + way[0]} ${column + way[1]}"]`,
    );
    next?.focus();
    next?.click();
  };
  const mark = ({ state }: AnswerScene, name: string, [r, c]: At): JSX.Element => (
    <button
      type="button"
      class={state === "not answered" ? undefined : `cw-${state}`}
      data-at={`${r} ${c}`}
      tabIndex={r === row && c === column ? 0 : -1}
      aria-label={`${name}, question ${c + 1}: ${state}`}
      aria-pressed={at !== undefined && r === row && c === column}
      onClick={() => setAt([r, c])}
      onKeyDown={onKeyDown}
    >
      {state === "not answered" ? "–" : <Icon name={state === "right" ? "check" : "close"} />}
    </button>
  );
  const learnerRow = ({ name, source, label, score, cells }: LearnerRow, r: number): Row => ({
    cells: [
      [name, source && <small key={source}> {source}</small>],
      score,
      ...cells.map((cell, c) => answers[cell] && mark(answers[cell], label, [r, c])),
    ],
  });
  return (
    <>
      {titled && (
        <p class="cw-piece">
          <b>{title}</b>
        </p>
      )}
      <div class="cw-scroll cw-marks">
        <Table
          label={titled ? title : "Learners and questions"}
          head={["Learner", "Right", ...totals.map((_, c) => `${c + 1}`)]}
          rows={rows.map(learnerRow)}
        >
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                Right in all
              </th>
              {totals.map((total, c) => (
                <td key={c}>{total}</td>
              ))}
            </tr>
          </tfoot>
        </Table>
      </div>
      <div aria-live="polite">
        {learner && answer && (
          <div class="cw-own-answer">
            <p>
              <b>{host.say("whoseAnswer", { learner: learner.label, number: column + 1 })}</b>{" "}
              {answer.question}
            </p>
            <p>
              <b>{answer.given || "Not answered."}</b>
            </p>
            <p>{answer.explanation}</p>
            <Copies host={host} learner={learner} />
          </div>
        )}
      </div>
    </>
  );
}

function Copies({ host, learner }: Props & { learner: LearnerRow }): JSX.Element {
  return (
    <ul class="cw-not-presented">
      {learner.copies.map(({ place, label }, index) => (
        <li key={index} class="cw-row">
          <span>
            <b>{index ? "Not counted:" : "Counts:"}</b> {label}
          </span>
          {index === 0 && !host.offline && (
            <Button once onClick={() => host.request("leave_out", { place })}>
              Leave this row out
            </Button>
          )}
          {index > 0 && !host.offline && (
            <>
              <Button once onClick={() => host.request("choose", { place })}>
                Count this one
              </Button>
              <Button once onClick={() => host.request("choose", { place, apart: true })}>
                This is someone else
              </Button>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
