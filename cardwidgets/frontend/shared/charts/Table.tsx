import type { ComponentChildren, JSX } from "preact";
import { pure } from "../pure";

/** A table's row of headings. */
export const Columns = pure(({ names }: { names: readonly string[] }) => (
  <thead>
    <tr>
      {names.map((name, index) => (
        <th key={index} scope="col">
          {name}
        </th>
      ))}
    </tr>
  </thead>
));

export interface Row {
  /** The row's heading comes first. */
  cells: ComponentChildren[];
  marked?: boolean;
}

interface Props {
  /** A class for its own styles. */
  kind?: string;
  /** Its spoken name. */
  label?: string;
  head: string[];
  rows: Row[];
  /** What follows the rows. */
  children?: ComponentChildren;
}

export function Table({ kind = "", label, head, rows, children }: Props): JSX.Element {
  return (
    <table class={`cw-table ${kind}`} aria-label={label} style={{ "--columns": head.length - 1 }}>
      <Columns names={head} />
      <tbody>
        {rows.map(({ cells: [heading, ...cells], marked }, row) => (
          <tr key={row} aria-current={marked || undefined}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
      {children}
    </table>
  );
}
