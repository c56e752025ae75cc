/** Labelled axes around whatever is plotted, and the same figures as a table. */

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { useRoom } from "../sizes";
import { Table } from "./Table";
import "./chart.css";

export interface Axis {
  label: string;
  domain: [number, number];
  log?: boolean;
  ticks: number[];
  format?: (value: number) => string;
}

export type Scale = (value: number) => number;

interface Props {
  /** What the chart shows, in a few words. */
  title: string;
  x: Axis;
  y: Axis;
  /** Its height, in em. */
  height?: number;
  table: { head: string[]; rows: (string | number)[][] };
  /** Draws the marks, in SVG, with these scales. */
  children: (x: Scale, y: Scale) => ComponentChildren;
}

/** d3-scale would do this too, but brings 25 kB of colours and formats into each bundle. */
function scaleOf(axis: Axis, [from, to]: [number, number]): Scale {
  const warp = axis.log ? Math.log10 : Number;
  const [low, high] = [warp(axis.domain[0]), warp(axis.domain[1])];
  return (value) => from + ((to - from) * (warp(value) - low)) / (high - low || 1);
}

export function Chart({ title, x, y, height = 14, table, children }: Props): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  // It is drawn at its real size, so that its words stay as large as all the others.
  const { width, em } = useRoom(figure) ?? { width: 600, em: 15 };
  const [asTable, setAsTable] = useState(false);

  const [left, right, top, bottom] = [4.6 * em, width - 1.6 * em, 0.7 * em, (height - 2.9) * em];
  const [xScale, yScale] = [scaleOf(x, [left, right]), scaleOf(y, [bottom, top])];
  const [xText, yText] = [x.format ?? String, y.format ?? String];
  return (
    <figure ref={figure} class="cw-chart">
      <figcaption>
        <b>{title}</b>
        <Button
          pressed={asTable}
          label={`As a table: ${title}`}
          onClick={() => setAsTable(!asTable)}
        >
          As a table
        </Button>
      </figcaption>
      {asTable ? (
        <section
          class="cw-scroll"
          style={{ maxHeight: `${height}em` }}
          aria-label={title}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          tabIndex={0}
        >
          <Table head={table.head} rows={table.rows.map((cells) => ({ cells }))} />
        </section>
      ) : (
        <svg
          viewBox={`0 0 ${width} ${height * em}`}
          style={{ height: `${height}em` }}
          role="img"
          aria-label={`${title}: ${y.label} against ${x.label}`}
        >
          {y.ticks.map((tick) => (
            <g key={tick} transform={`translate(0 ${yScale(tick)})`}>
              <line class="cw-grid" x1={left} x2={right} />
              <text x={left - em / 2} dy=".35em" text-anchor="end">
                {yText(tick)}
              </text>
            </g>
          ))}
          {x.ticks.map((tick) => (
            <text key={tick} x={xScale(tick)} y={bottom + 1.2 * em} text-anchor="middle">
              {xText(tick)}
            </text>
          ))}
          <path class="cw-axis" d={`M${left} ${top}V${bottom}H${right}`} />
          <text x={(left + right) / 2} y={bottom + 2.5 * em} text-anchor="middle">
            {x.label}
          </text>
          <text
            transform={`translate(${em} ${(top + bottom) / 2}) rotate(-90)`}
            text-anchor="middle"
          >
            {y.label}
          </text>
          {children(xScale, yScale)}
        </svg>
      )}
    </figure>
  );
}
