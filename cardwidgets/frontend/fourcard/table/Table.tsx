/** The 4 Card! table. Python says what each player may do; this only asks for it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FourCardTableTraits } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { Cover } from "../../shared/controls/Cover";
import type { Host } from "../../shared/host/host";
import { isTyping } from "../../shared/shell/keys";
import { Shell } from "../../shared/shell/Shell";
import { stepHandlers } from "../../shared/stepping/StepControls";
import { useStepping } from "../../shared/stepping/stepping";
import { STILL_SAVES } from "../../shared/words/notices";
import { Printed } from "../../shared/words/Printed";
import { Round } from "../Round";
import { Steps } from "../RoundStepper";
import { Chooser } from "./Choosers";
import { NewGame } from "./NewGame";
import { type Playback, usePlayback } from "./playback";
import { ScoreSheet } from "./ScoreSheet";
import "./table.css";

type Props = { host: Host<FourCardTableTraits> };

function move(
  host: Props["host"],
  action: string,
  seat: number,
  choice: unknown,
): Promise<boolean> {
  return host.request("move", { action, seat, choice });
}

export function Table({ host }: Props): JSX.Element {
  const scene = host.get("_scene");
  const playback = usePlayback(host, scene);
  const stepping = useStepping(host);
  const [settingUp, setSettingUp] = useState(false);
  const reviewing = host.get("_reviewing");
  const { task } = scene;

  const onKey = (event: KeyboardEvent): boolean => {
    if (reviewing) return stepping.onKey(event);
    if (settingUp && isTyping(event)) return false;
    const seat = task.kind === "pick" ? task.seats[0] : undefined;
    const place = isTyping(event) ? -1 : ["1", "2", "3", "4"].indexOf(event.key);
    if (event.repeat) return false;
    if (event.key === "PageUp") {
      if (scene.canUndo) void host.request("undo");
    } else if (event.key === "PageDown") {
      if (!playback.done) playback.hurry();
      else if (task.kind === "next") void host.request("deal");
      else if (seat !== undefined) void move(host, "pick", seat, 0);
    } else if (place >= 0 && seat !== undefined) void move(host, "pick", seat, place);
    else return false;
    return true;
  };
  const back = (): void => {
    stepping.go(stepping.step); // This stops autoplay.
    host.set({ _reviewing: false });
  };

  const handlers = {
    back: { takesFocus: true, onClick: back },
    new: { expanded: settingUp, onClick: () => setSettingUp(!settingUp) },
    ...stepHandlers(stepping),
  };
  return (
    <Shell
      host={host}
      name="4 Card! table"
      kind="cw-fourcard"
      handlers={handlers}
      leads={reviewing}
      withoutKernel={STILL_SAVES}
      onKey={onKey}
      claims={reviewing ? "" : "1234"}
    >
      {settingUp && !reviewing && <NewGame host={host} onClose={() => setSettingUp(false)} />}
      {reviewing ? <Steps stepping={stepping} /> : <Play host={host} playback={playback} />}
    </Shell>
  );
}

function Play({ host, playback }: Props & { playback: Playback }): JSX.Element {
  const { task, sheet, worth, cat, printed, near } = host.get("_scene");
  const { frame, announced, beat, guess, done } = playback;
  const finished = task.kind === "next" || task.kind === "over";
  const choice = done && (task.kind === "declare" || task.kind === "last") ? task : undefined;
  // Until the last card has landed, the button must not tell whether the game is over.
  const again = done && task.kind === "over";
  const goOn = (): void => void host.request(again ? "new" : "deal");
  return (
    <Round
      {...{ frame, announced, guess, cat, near }}
      step={beat}
      pickers={task.kind === "pick" ? task.seats : []}
      onPick={(seat, place) => move(host, "pick", seat, place)}
      prompt={done && "prompt" in task ? task.prompt : undefined}
      beside={
        <>
          {printed && <Printed text={printed} />}
          <ScoreSheet seats={frame.seats} rounds={finished && !done ? sheet.slice(0, -1) : sheet} />
        </>
      }
    >
      {choice?.cover ? (
        <Cover cover={choice.cover} onReady={() => host.request("uncover", { view: host.view })} />
      ) : choice ? (
        <Chooser
          key={host.get("_revision")}
          {...{ frame, worth }}
          task={choice}
          onWeigh={() => host.request("weigh")}
          onChoose={(card) => move(host, choice.kind, choice.seat, card)}
        />
      ) : (
        <div class="cw-actions">
          {finished && (
            <Button primary once takesFocus off={!done} onClick={goOn}>
              {again ? "Play again" : "Next round"}
            </Button>
          )}
        </div>
      )}
    </Round>
  );
}
