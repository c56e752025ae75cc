/** Each outcome's share as the rounds add up, inside the band of its interval. */

import { range } from "d3-array";
import type { JSX } from "preact";
import type { Sample } from "../../scenes";
import { Chart, type Scale } from "../../shared/charts/Chart";
import { useProjector } from "../../shared/shell/presenting";
import { Dot, SHARE_AXIS } from "./Figures";
import { countOf, type ExactOdds, grouped, type Names, percent, rangeOf, shareOf } from "./scene";

interface Props {
  names: Names;
  history: Sample[];
  exact: ExactOdds | undefined;
  /** Out of 100. */
  guess: number | undefined;
}

export function Settling({ names, history, exact, guess }: Props): JSX.Element {
  const latest = history.at(-1);
  const end = 10 ** Math.max(1, Math.ceil(Math.log10(latest?.rounds ?? 1)));
  const marks = Object.keys(names);
  const table = {
    head: ["Rounds", ...Object.values(names).map((name) => `${name} (95% interval)`)],
    rows: history.map((sample) => [
      grouped(sample.rounds),
      ...marks.map((mark) => `${percent(shareOf(sample, mark))} (${rangeOf(sample, mark)})`),
    ]),
  };
  const series = (mark: string, x: Scale, y: Scale): JSX.Element => {
    const points = (share: (sample: Sample) => number): string[] =>
      history.map((sample) => `${x(sample.rounds).toFixed(1)},${y(share(sample)).toFixed(1)}`);
    const low = points((sample) => countOf(sample, mark).low);
    const high = points((sample) => countOf(sample, mark).high);
    const level = exact?.[mark]?.value;
    return (
      <g key={mark} class={`cw-is-${mark}`}>
        <polygon class="cw-band" points={[...low, ...high.toReversed()].join(" ")} />
        {level !== undefined && <path class="cw-exact" d={`M${x(1)} ${y(level)}H${x(end)}`} />}
        <polyline class="cw-curve" points={points((sample) => shareOf(sample, mark)).join(" ")} />
        {latest && <path class="cw-curve" d={`M${low.at(-1)}L${high.at(-1)}`} />}
        {latest && <Dot mark={mark} x={x(latest.rounds)} y={y(shareOf(latest, mark))} />}
      </g>
    );
  };
  const short = (count: number): string => (count < 1e4 ? grouped(count) : `${count / 1000}k`);
  const ticks = range(Math.floor(Math.log10(end)) + 1).map((power) => 10 ** power);
  return (
    <Chart
      title={exact ? "How the shares settle (dashed: exact)" : "How the shares settle"}
      x={{ label: "Rounds played", domain: [1, end], log: true, ticks, format: short }}
      y={SHARE_AXIS}
      height={useProjector() ? 13 : 15}
      table={table}
    >
      {(x, y) => (
        <>
          {marks.map((mark) => series(mark, x, y))}
          {guess !== undefined && (
            <g transform={`translate(0 ${y(guess / 100)})`}>
              <path class="cw-guessed" d={`M${x(1)} 0H${x(end)}`} />
              <text class="cw-tag" x={x(1)} dy={guess < 90 ? "-.5em" : "1.15em"} dx=".7em">
                your guess
              </text>
            </g>
          )}
        </>
      )}
    </Chart>
  );
}
