/** Two moves side by side: what is behind a hint, a mistake and a "What if?". */

import type { JSX } from "preact";
import type { MovesScene } from "../../scenes";
import { Table } from "../../shared/charts/Table";
import { Suited } from "../Cards";
import { Headlined } from "../Headlined";
import "./moves.css";

/** `told` leaves out the sentence, where it has just been said. */
export function TwoMoves({ moves, told }: { moves: MovesScene; told?: boolean }): JSX.Element {
  const rows = moves.rows.map((row) => ({
    cells: row.map((text, column) => <Suited key={column} text={text} />),
  }));
  return (
    <details class="cw-two-moves">
      <summary>Compare the moves</summary>
      {!told && (
        <p>
          <Headlined {...moves} />
        </p>
      )}
      <Table head={moves.head} rows={rows} />
    </details>
  );
}
