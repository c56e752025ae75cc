import type { JSX } from "preact";
import type { Step } from "../../scenes";
import { Button } from "../controls/Button";
import { isGame, type Stepping } from "./stepping";

export function StepControls({ stepping }: { stepping: Stepping<Step> }): JSX.Element {
  const { step, last, asking, playing, go } = stepping;
  const atEnd = step === last && !asking;
  // How far there is to go would tell where a rally's fault is, or whether a follow-up comes.
  const measured = isGame(stepping.frames) && !stepping.predict;
  return (
    <>
      <div class="cw-steps">
        <Button icon="first" iconOnly off={step === 0} onClick={() => go(0)}>
          First
        </Button>
        <Button icon="previous" short off={step === 0} onClick={() => go(step - 1)}>
          Previous
        </Button>
        <Button icon="next" primary off={atEnd} onClick={stepping.next}>
          Next
        </Button>
        <Button icon="last" iconOnly off={atEnd} onClick={() => go(last)}>
          Last
        </Button>
        <Button icon={playing ? "pause" : "play"} iconOnly onClick={stepping.togglePlaying}>
          {playing ? "Pause" : "Autoplay"}
        </Button>
      </div>
      <div class="cw-slider">
        {measured ? (
          <>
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
          </>
        ) : (
          <span>Step {step}</span>
        )}
      </div>
    </>
  );
}
