/** The referee. Python says what the players do next, and which buttons they may press. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Lab } from "../fourcard/lab/Lab";
import { Steps } from "../fourcard/RoundStepper";
import { useAwake } from "../hosts/awake";
import type { FourCardFrame, RallyFrame, RefereeTraits, Step } from "../scenes";
import { SiteLink } from "../shared/controls/SiteLink";
import { useGuest } from "../shared/host/guest";
import type { Host } from "../shared/host/host";
import { Pane } from "../shared/shell/Pane";
import { AroundContext, GuestContext, Shell } from "../shared/shell/Shell";
import { useInView } from "../shared/sizes";
import { MoveList } from "../shared/stepping/MoveList";
import { stepHandlers } from "../shared/stepping/StepControls";
import { type Stepping, useStepping } from "../shared/stepping/stepping";
import { STILL_SAVES } from "../shared/words/notices";
import { useKeptWork } from "../shared/work/keeping";
import { Suited } from "../tennis/Cards";
import { Court } from "../tennis/Court";
import { FourCardCalls } from "./FourCardCalls";
import { SetUp } from "./SetUp";
import { TennisCalls } from "./TennisCalls";
import "./referee.css";

export function Referee({ host }: { host: Host<RefereeTraits> }): JSX.Element {
  const [scene, place] = [host.get("_scene"), host.get("_place")];
  const stepping: Stepping<Step> = useStepping(host);
  const lab = useGuest(host, "odds");
  const [settingUp, setSettingUp] = useState(false);
  const marker = useRef<HTMLDivElement>(null);
  const work = host.get("_work");
  useAwake(useInView(marker) && !!work?.summary && !work.finished);
  // Once the next game has begun it needs the room, and the last one waits in the menu.
  const kept = useKeptWork(host);
  const isBegun = (scene.game === "tennis" ? scene.court : scene).step > 0;
  useEffect(() => void (isBegun && kept.offer && !kept.wentOn && kept.passOver()), [scene]);

  const toggleForm = (): void => {
    // The form may hide the very button that was pressed, which would drop the focus.
    marker.current?.closest<HTMLElement>(".cardwidgets")?.focus({ preventScroll: true });
    setSettingUp(!settingUp);
  };
  const { exact, ...answers } = lab?.get("_answers") ?? {};
  const handlers = {
    ...stepHandlers(stepping),
    new: { once: true, expanded: settingUp, onClick: toggleForm },
    link: !!work?.summary && <SiteLink host={host} />,
    exact: {
      pressed: !!exact,
      onClick: () => lab?.set({ _answers: exact ? answers : { ...answers, exact: "shown" } }),
    },
  };
  const shown = (): JSX.Element | undefined => {
    if (place === "odds") {
      return (
        <GuestContext.Provider value={{ bar: true }}>
          {lab && <Lab key={lab.view} host={lab} />}
        </GuestContext.Provider>
      );
    }
    if (scene.game === "fourcard") {
      if (place === "steps") return <Steps stepping={stepping as Stepping<FourCardFrame>} />;
      return <FourCardCalls {...{ host, scene, handlers }} />;
    }
    if (place !== "steps") return <TennisCalls {...{ host, scene, handlers }} />;
    const moves = <MoveList {...stepping} show={(what) => <Suited text={what} />} />;
    const { court } = stepping.frame as RallyFrame;
    return <Court setting={scene.setting} scene={court} beside={moves} />;
  };
  const kind = place === "odds" ? "cw-lab" : scene.game === "tennis" ? "cw-rally" : "cw-fourcard";
  return (
    <AroundContext.Provider value={{ above: null, kept }}>
      <Shell
        {...{ host, handlers, place }}
        name="Referee"
        kind={`cw-referee ${kind}`}
        withoutKernel={STILL_SAVES}
        onKey={place === "steps" ? stepping.onKey : undefined}
      >
        <div ref={marker} />
        {settingUp && place === "game" && (
          <Pane class="cw-panel">
            <SetUp host={host} onClose={() => setSettingUp(false)} />
          </Pane>
        )}
        {shown()}
      </Shell>
    </AroundContext.Provider>
  );
}
