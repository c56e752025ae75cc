/** What each pair of players counted with real cards, pooled against the exact odds. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Sample } from "../../scenes";
import { Chart, type Scale } from "../../shared/charts/Chart";
import { Button } from "../../shared/controls/Button";
import { asUpload, FilePicker } from "../../shared/controls/Files";
import { onEnter } from "../../shared/shell/keys";
import { Dot, Figures, SHARE_AXIS } from "./Figures";
import {
  countOf,
  formOf,
  GUESSED,
  grouped,
  percent,
  rangeOf,
  shareOf,
  type TabProps,
} from "./scene";

const MOST_TICKS = 10;

export function ClassCounts(props: TabProps): JSX.Element {
  const { host, exact } = props;
  const { names, pairs, pooled, elsewhere } = host.get("_class");
  return (
    <>
      {!host.offline && <PairForm {...props} />}
      {pairs.length > 0 && (
        <>
          <Spread {...props} />
          <Figures names={names} sample={pooled} exact={exact} />
          <ol class="cw-row cw-class">
            {pairs.map((pair, index) => (
              <li key={pair.name}>
                <p>
                  <b>
                    {index + 1}. {pair.name}:
                  </b>{" "}
                  {Object.keys(names)
                    .map((mark) => grouped(countOf(pair, mark).value))
                    .join(", ")}
                </p>
                {!host.offline && (
                  <Button
                    icon="close"
                    iconOnly
                    once
                    onClick={() => host.request("remove_pair", { name: pair.name })}
                  >
                    {`Remove ${pair.name}`}
                  </Button>
                )}
              </li>
            ))}
          </ol>
        </>
      )}
      {!host.offline &&
        elsewhere.map((words, place) => (
          <p key={place} class="cw-row">
            {words}
            <Button once onClick={() => host.request("other_deck", { place })}>
              Turn to that deck
            </Button>
          </p>
        ))}
    </>
  );
}

function PairForm({ host }: TabProps): JSX.Element {
  const [boxes, setBoxes] = formOf<Record<string, string>>(host, "pair", {});
  const row = useRef<HTMLDivElement>(null);
  const add = async (): Promise<void> => {
    const { name = "", ...counts } = boxes;
    if (!(await host.request("add_pair", { name, counts }))) return;
    setBoxes();
    row.current?.querySelector("input")?.focus();
  };
  const addFiles = async (files: File[]): Promise<void> => {
    host.set({ _note: "" });
    for (const file of files) {
      if (!(await host.request("add_file", { name: file.name, data: await asUpload(file) })))
        return;
    }
  };
  const box = (key: string, label: string): JSX.Element => (
    <label key={key} class="cw-field">
      {label}
      <input
        inputMode={key === "name" ? "text" : "numeric"}
        size={key === "name" ? 14 : 6}
        value={boxes[key] ?? ""}
        onInput={(event) => setBoxes({ ...boxes, [key]: event.currentTarget.value })}
        onKeyDown={onEnter(add)}
      />
    </label>
  );
  return (
    <div ref={row} class="cw-row cw-fields">
      {box("name", "Who played")}
      {Object.entries(host.get("_class").names).map(([mark, name]) => box(mark, name))}
      <Button icon="add" primary once onClick={add}>
        Add these counts
      </Button>
      <FilePicker takes="files" onFiles={addFiles}>
        Add pairs' files
      </FilePicker>
    </div>
  );
}

function Spread({ host, exact }: TabProps): JSX.Element {
  const { pairs, pooled } = host.get("_class");
  const samples = [...pairs, { ...pooled, name: "Everyone" }];
  const every = Math.ceil(samples.length / MOST_TICKS);
  const ticks = samples
    .map((_, index) => index + 1)
    .filter((at) => (samples.length - at) % every === 0);
  const level = exact?.[GUESSED]?.value;
  const whisker = (sample: Sample, at: number, x: Scale, y: Scale): JSX.Element => {
    const { low, high } = countOf(sample, GUESSED);
    const path = `M${x(at) - 4} ${y(low)}h8m-4 0V${y(high)}m-4 0h8`;
    return (
      <g key={at} class={at === samples.length ? "cw-pooled" : "cw-is-s"}>
        <path class="cw-curve" d={path} />
        <Dot mark={GUESSED} x={x(at)} y={y(shareOf(sample, GUESSED))} />
      </g>
    );
  };
  return (
    <Chart
      title={
        exact ? "Same shape, with 95% intervals (dashed: exact)" : "Same shape, with 95% intervals"
      }
      x={{
        label: "Pair of players",
        domain: [0.5, samples.length + 0.5],
        ticks,
        format: (at) => (at === samples.length ? "all" : String(at)),
      }}
      y={SHARE_AXIS}
      table={{
        head: ["Who played", "Rounds", "Same shape", "95% interval"],
        rows: samples.map((sample) => [
          sample.name,
          grouped(sample.rounds),
          percent(shareOf(sample, GUESSED)),
          rangeOf(sample, GUESSED),
        ]),
      }}
    >
      {(x, y) => (
        <>
          {level !== undefined && (
            <path
              class="cw-exact cw-is-s"
              d={`M${x(0.5)} ${y(level)}H${x(samples.length + 0.5)}`}
            />
          )}
          {samples.map((sample, index) => whisker(sample, index + 1, x, y))}
        </>
      )}
    </Chart>
  );
}
