import type { JSX } from "preact";
import type { Step } from "../../scenes";
import type { Handlers } from "../shell/Bar";
import { isGame, type Stepping } from "./stepping";

/** For the actions `STEPPING`. */
export function stepHandlers(stepping: Stepping<Step>): Handlers {
  const { step, last, asking, playing, go } = stepping;
  const [isFirst, isLast] = [step === 0, step === last && !asking];
  // How far there is to go would tell where a rally's fault is, or whether a follow-up comes.
  const measured = isGame(stepping.frames) && !stepping.predict;
  const pausing = playing && ({ icon: "pause", children: "Pause" } as const);
  return {
    previous: { off: isFirst, onClick: () => go(step - 1) },
    next: { off: isLast, onClick: stepping.next },
    first: { off: isFirst, onClick: () => go(0) },
    last: { off: isLast, onClick: stepping.toEnd },
    autoplay: { ...pausing, onClick: stepping.togglePlaying },
    slider: measured && <Slider {...stepping} />,
  };
}

function Slider({ step, last, go }: Stepping<Step>): JSX.Element {
  return (
    <div class="cw-slider">
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true" style={{ minWidth: `${String(last).length}ch` }}>
        {step}
      </span>
    </div>
  );
}
