/** Every pair of first cards, one square each, so that an outcome's area is its chance. */

import { bisectRight, cumsum, range } from "d3-array";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GridScene } from "../../scenes";
import { Chart, type Scale } from "../../shared/charts/Chart";
import { Select } from "../../shared/controls/Select";
import { useUniqueId } from "../../shared/host/ids";
import { shapePath } from "../FourCard";
import type { TabProps } from "./scene";

/** Past this many cards, lines between the squares would hide the squares. */
const MOST_RULED = 64;

/** Each outcome has a texture as well as a colour. Follow-ups are left plain. */
const TEXTURES: Record<string, string> = {
  s: "M0 0h6v6H0z",
  t: "M0 0h2l4 4v2H4L0 2zM4 0h2v2zM0 4l2 2H0z",
  f: "",
  n: "M0 1h6v2H0z",
  w: "M1.5 1.5h3v3h-3z",
};

/** For each mark, a path in units of one card. Neighbours in a row are joined. */
function areasOf(grid: GridScene, edges: number[]): Map<string, string> {
  const areas = new Map<string, string>();
  grid.marks.forEach((marks, row) => {
    for (const { 0: run, 1: mark = "", index } of marks.matchAll(/(.)\1*/g)) {
      const [left, right] = [edges[index], edges[index + run.length]];
      const block = `M${left} ${edges[row]}H${right}V${edges[row + 1]}H${left}z`;
      areas.set(mark, (areas.get(mark) ?? "") + block);
    }
  });
  return areas;
}

/** Each shape, and the wilds together, with the stretch of the axis that they take. */
function groupsOf(grid: GridScene, edges: number[]): [string, number, number][] {
  const groups = new Map<string, [string, number, number]>();
  grid.cards.forEach(({ group: name }, index) => {
    groups.set(name, [name, groups.get(name)?.[1] ?? edges[index] ?? 0, edges[index + 1] ?? 0]);
  });
  return [...groups.values()];
}

export function PairGrid({ host, exact }: TabProps): JSX.Element {
  const { grid } = host.get("_scene");
  const id = useUniqueId();
  const [chosen, setChosen] = useState([0, 1]);
  // Where each kind of card starts along an axis, and where the last one ends.
  const edges = useMemo(() => [0, ...cumsum(grid.cards, ({ copies }) => copies)], [grid]);
  const areas = useMemo(() => areasOf(grid, edges), [grid, edges]);
  const [row = 0, column = 0] = chosen.map((index) => Math.min(index, grid.cards.length - 1));
  const { size } = grid;

  const draw = (x: Scale, y: Scale): JSX.Element => {
    const inPixels = (path: string): string =>
      path.replace(/([MHV])(\d+)(?: (\d+))?/g, (_, verb, first, second) => {
        const along = (verb === "V" ? y : x)(Number(first)).toFixed(1);
        return `${verb}${along}${second ? ` ${y(Number(second)).toFixed(1)}` : ""}`;
      });
    const lines = (places: number[]): string =>
      inPixels(places.map((at) => `M${at} 0V${size}M0 ${at}H${size}`).join(""));
    const every = range(size);
    const diagonal = every.map((at) => `M${at} ${at}H${at + 1}V${at + 1}H${at}z`).join("");
    const box = `M${edges[column]} ${edges[row]}H${edges[column + 1]}V${edges[row + 1]}H${edges[column]}z`;
    const groups = groupsOf(grid, edges);
    const choose = (event: MouseEvent): void => {
      const area = (event.currentTarget as Element).getBoundingClientRect();
      const shares = [
        (event.clientY - area.y) / area.height,
        (event.clientX - area.x) / area.width,
      ];
      setChosen(shares.map((share) => bisectRight(edges, share * size, 1) - 1));
    };
    return (
      <>
        {[...areas].map(([mark, path]) => (
          <path key={mark} d={inPixels(path)} fill={`url(#${id}-${mark})`} />
        ))}
        {size <= MOST_RULED && <path class="cw-squares" d={lines(every)} />}
        <path class="cw-hole" d={inPixels(diagonal)} />
        <path class="cw-axis" d={lines([0, ...groups.map(([, , end]) => end)])} />
        <path class="cw-chosen-halo" d={inPixels(box)} />
        <path class="cw-chosen-pair" d={inPixels(box)} />
        {groups.map(([name, start, end]) => (
          <g key={name}>
            <AxisMark name={name} x={x((start + end) / 2)} y={y(size) + 11} />
            <AxisMark name={name} x={x(0) - 18} y={y((start + end) / 2)} />
          </g>
        ))}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the two lists do the same by key */}
        <path d={inPixels(`M0 0H${size}V${size}H0z`)} fill="transparent" onClick={choose} />
      </>
    );
  };

  const cards = grid.cards.map(({ name }) => name);
  const list = (label: string, side: number, value: number): JSX.Element => (
    <label>
      {label}{" "}
      <Select options={cards} value={value} onChange={(at) => setChosen(chosen.with(side, +at))} />
    </label>
  );
  const copies = (index: number): number => grid.cards[index]?.copies ?? 0;
  const others = copies(column) - Number(row === column);
  const outcome = grid.names[grid.marks[row]?.[column] ?? ""];
  const sums = exact
    ? grid.sums
    : Object.entries(grid.names).map(([mark, name]) => ({ mark, name, sum: "" }));
  return (
    <div class="cw-pairs">
      <Textures id={id} />
      <Chart
        title="Every pair of first cards"
        x={{ label: "Ben's card", domain: [0, size], ticks: [] }}
        y={{ label: "Ana's card", domain: [size, 0], ticks: [] }}
        height={24}
        table={grid}
      >
        {draw}
      </Chart>
      <div>
        <ul>
          {sums.map(({ mark, name, sum }) => (
            <li key={mark}>
              <Swatch fill={`url(#${id}-${mark})`} />
              <p>
                <b>{name}</b> {sum}
              </p>
            </li>
          ))}
          <li>
            <Swatch fill="var(--ink)" />
            <p>The diagonal is left out: a card cannot meet itself.</p>
          </li>
        </ul>
        <div class="cw-inspect">
          {list("Ana's card", 0, row)}
          {list("Ben's card", 1, column)}
          <p aria-live="polite">
            <b>{others ? outcome : "Impossible"}:</b>{" "}
            {host.say("pairs", { first: copies(row), second: others, pairs: copies(row) * others })}
          </p>
        </div>
      </div>
    </div>
  );
}

function AxisMark({ name, x, y }: { name: string; x: number; y: number }): JSX.Element {
  if (name !== "wild" && shapePath(name) !== shapePath("")) {
    const transform = `translate(${x} ${y}) scale(.65)`;
    return <path d={shapePath(name)} fill="currentColor" transform={transform} />;
  }
  return (
    <text x={x} y={y} dy=".35em" text-anchor="middle">
      {name.slice(0, 4)}
    </text>
  );
}

function Swatch({ fill }: { fill: string }): JSX.Element {
  return (
    <svg class="cw-swatch" aria-hidden="true">
      <rect width="100%" height="100%" fill={fill} />
    </svg>
  );
}

function Textures({ id }: { id: string }): JSX.Element {
  return (
    <svg class="cw-spoken" aria-hidden="true">
      {Object.entries(TEXTURES).map(([mark, path]) => (
        <pattern
          key={mark}
          id={`${id}-${mark}`}
          class={`cw-is-${mark}`}
          width={6}
          height={6}
          patternUnits="userSpaceOnUse"
        >
          <path class="cw-band" d="M0 0h6v6H0z" />
          <path d={path} fill="currentColor" />
        </pattern>
      ))}
    </svg>
  );
}
