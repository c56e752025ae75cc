import type { JSX } from "preact";
import type { MistakeScene, RallyFrame } from "../../scenes";
import { Chart, type Scale } from "../../shared/charts/Chart";
import type { Stepping } from "../../shared/stepping/stepping";
import type { Pair } from "../Cards";

interface Props {
  scores: Pair<number>[];
  players: Pair<string>;
  mistakes: MistakeScene[];
  stepping: Stepping<RallyFrame>;
}

type Spot = { x: number; y: number };

const DOTS_HIGH = 4; // How many dots fit one above another in the plot.
const RUN_ON = 1.05; // The lines go on past the last move, so that its point shows.
const SEATS = [0, 1] as const;

/** Round numbers from 0 to `most`, and no more than six of them. */
function ticksTo(most: number): number[] {
  const gap = most > 5 ? 5 * Math.ceil(most / 25) : 1;
  return [0, 1, 2, 3, 4, 5].map((at) => at * gap).filter((tick) => tick <= most);
}

/** Costly moves come in runs, so a dot that would cover another moves up or down out of its way. */
function spread(spots: Spot[], size: number, top: number, bottom: number): Spot[] {
  const placed: Spot[] = [];
  for (const spot of spots) {
    const free = [0, -1, 1, -2, 2, -3, 3, -4, 4]
      .map((shift) => ({ x: spot.x, y: spot.y + shift * size }))
      .filter(({ y }) => y > top - 1 && y < bottom + 1)
      .find(({ x, y }) => placed.every((dot) => Math.hypot(dot.x - x, dot.y - y) > size - 1));
    placed.push(free ?? spot);
  }
  return placed;
}

/** The score, move by move, with a dot at each costly move. A click goes to that move. */
export function Scores({ scores, players, mistakes, stepping }: Props): JSX.Element {
  const { step, last, go } = stepping;
  const points = (at: number, seat: number): number => scores[at]?.[seat] ?? 0;
  const now = SEATS.map(
    (seat) => `${players[seat]} ${points(step, seat)} (${seat ? "dashed" : "solid"})`,
  );
  const [moves, most] = [Math.max(1, last), Math.max(1, points(last, 0), points(last, 1))];

  const marks = (x: Scale, y: Scale): JSX.Element => {
    const spots = mistakes.map(({ step: at, seat }) => ({ x: x(at), y: y(points(at, seat)) }));
    const dots = spread(spots, (y(0) - y(most)) / DOTS_HIGH, y(most), y(0));
    return (
      <>
        <path class="cw-now" d={`M${x(step)} ${y(0)}V${y(most)}`} />
        {SEATS.map((seat) => (
          <path
            key={seat}
            class={`cw-points cw-points-${seat}`}
            d={`${scores
              .map((score, at) => `${at ? `H${x(at)}V` : `M${x(0)} `}${y(score[seat])}`)
              .join("")}H${x(moves * RUN_ON)}`}
          />
        ))}
        <path
          class="cw-stem"
          d={spots.map((spot, at) => `M${spot.x} ${spot.y}V${dots[at]?.y}`).join("")}
        />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the slider does the same by key */}
        <rect
          x={x(0)}
          y={y(most)}
          width={x(moves) - x(0)}
          height={y(0) - y(most)}
          onClick={(event) => {
            const { left, width } = event.currentTarget.getBoundingClientRect();
            go(Math.round((moves * (event.clientX - left)) / width));
          }}
        />
        {mistakes.map(({ step: made }, index) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the slider does the same by key
          <g
            key={made}
            class="cw-dot"
            transform={`translate(${dots[index]?.x} ${dots[index]?.y})`}
            onClick={() => go(made)}
          >
            <circle r="0.68em" />
            <text dy=".35em" text-anchor="middle">
              {index + 1}
            </text>
          </g>
        ))}
      </>
    );
  };
  return (
    <Chart
      title={`Score: ${now.join(", ")}`}
      x={{ label: "Move", domain: [0, moves * RUN_ON], ticks: ticksTo(moves) }}
      y={{ label: "Points", domain: [0, most], ticks: ticksTo(most) }}
      height={9.5}
      table={{ head: ["Move", ...players], rows: scores.map((score, at) => [at, ...score]) }}
    >
      {marks}
    </Chart>
  );
}
