/** Rounds of 4 Card!. Whichever card the learner picks, the written one turns up. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Round } from "../fourcard/Round";
import { Chooser } from "../fourcard/table/Choosers";
import type { FourCardFrame, Place, RoundStep, RoundsScene } from "../scenes";
import { isTyping } from "../shared/shell/keys";
import { useProjector } from "../shared/shell/presenting";
import type { Pager } from "./pager";

const PLACES = [0, 1, 2, 3];

export function Rounds({ pager, scene }: { pager: Pager; scene: RoundsScene }): JSX.Element {
  const { place, link, poll } = pager;
  const step = scene.steps[place.step] as RoundStep;
  const { round, pick, declare, declared } = step;
  const projector = useProjector();
  const guess = projector && link.polls ? poll : undefined;
  const frame = asPlayed(scene, step, place);
  const marker = useRef<HTMLDivElement>(null);

  const onPick = async (_seat: number, picked: number): Promise<void> => {
    const { [round]: _, ...scored } = place.scored ?? {};
    pager.go(link.next ?? 0, { picked: { ...place.picked, [round]: picked }, scored });
  };
  const onChoose = (card: string): void => {
    const [to, points] = declared?.[card] ?? [];
    if (to && points) pager.go(to, { scored: { ...place.scored, [round]: points } });
  };
  // A plain effect waits for the paint, and a key that came sooner would be lost.
  useLayoutEffect(() => {
    const root = marker.current?.closest<HTMLElement>(".cardwidgets");
    const byNumber = (event: KeyboardEvent): void => {
      const picked = PLACES.find((at) => event.key === `${at + 1}`);
      const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
      if (pick && picked !== undefined && plain && !isTyping(event)) void onPick(0, picked);
    };
    root?.addEventListener("keydown", byNumber);
    return () => root?.removeEventListener("keydown", byNumber);
  });

  return (
    <Round
      {...{ frame, guess, onPick }}
      step={10 * round + step.count}
      pickers={pick ? [0] : []}
      prompt={pick ?? declare?.prompt}
      cat={scene.cat}
    >
      <div ref={marker}>
        {declare && <Chooser key={pager.key} task={declare} frame={frame} onChoose={onChoose} />}
      </div>
    </Round>
  );
}

/** The frame, with the learner's own pick and, in a block of several rounds, the totals. */
function asPlayed(scene: RoundsScene, { frame, round }: RoundStep, place: Place): FourCardFrame {
  const picked = place.picked?.[round] ?? 0;
  const order = [picked, ...PLACES.filter((other) => other !== picked)];
  const earlier = scene.points.slice(0, round).map((points, at) => place.scored?.[at] ?? points);
  const seat = (at: 0 | 1): FourCardFrame["seats"][0] => {
    const { played, ...rest } = frame.seats[at];
    const total = earlier.reduce((sum, points) => sum + points[at], 0);
    return {
      ...rest,
      ...(scene.points.length > 1 && { total, newTotal: total + (frame.points?.[at] ?? 0) }),
      played: at ? played : played.map(({ card }, turn) => ({ card, place: order[turn] ?? turn })),
    };
  };
  const seats: FourCardFrame["seats"] = [seat(0), seat(1)];
  const [first = 0, second = 0] = seats.map(({ newTotal }) => newTotal ?? 0);
  const isLast = frame.points && round === scene.points.length - 1;
  const ending = isLast ? scene.endings?.[1 + Math.sign(second - first)] : undefined;
  const score = ending?.details.replace("{first}", `${first}`).replace("{second}", `${second}`);
  const over = ending && { cheer: ending.headline, gameOver: `${score} ${ending.headline}` };
  return { ...frame, ...over, roundNumber: round, seats };
}
