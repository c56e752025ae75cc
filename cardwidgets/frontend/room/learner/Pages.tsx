/** A walkthrough at a learner's own pace. It runs as an offline page does, and tells the room. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Walked, WalkthroughTraits } from "../../scenes";
import { LocalHost } from "../../shared/host/local";
import { WithEditor } from "../../walkthrough/editor/Editor";
import type { Seat } from "./seat";

const PLAY = "#play";

export function Pages({ seat }: { seat: Seat }): JSX.Element {
  const [, redraw] = useState<object>();
  const { attempt, answers, place } = seat.get("walked") as Walked;
  const [host] = useState(() => {
    const own = { _attempt: attempt, _answers: answers, page: place.page, _place: place };
    const traits = { ...seat.get("walk"), ...own, name: seat.get("name") };
    const room = { _in_room: true, _play_at: PLAY, _work_id: attempt };
    return new LocalHost<WalkthroughTraits>({ ...traits, ...room }, () => redraw({}));
  });
  const [told] = useState(() => new Set(Object.keys(answers)));
  const [given, page, { counted }] = [host.get("_answers"), host.get("page"), host.get("_scene")];
  const step = host.get("_place").page === page ? host.get("_place").step : 0;

  useLayoutEffect(() => {
    for (const [question, answer] of Object.entries(given)) {
      if (told.has(question) || !(Number(question) < counted)) continue;
      told.add(question);
      void seat.request("answer", { step: Number(question), answer });
    }
  }, [given]);
  // The room's word stands: it may have taken an answer that was sent before a reload.
  useLayoutEffect(() => {
    for (const question of Object.keys(answers)) told.add(question);
    host.set({ _answers: { ...host.get("_answers"), ...answers }, name: seat.get("name") });
  }, [JSON.stringify(answers), seat.get("name")]);
  useLayoutEffect(() => void seat.request("place", { page, step }), [page, step]);
  useEffect(() => {
    const play = (): void => {
      if (location.hash !== PLAY) return;
      history.replaceState(null, "", location.pathname);
      void seat.request("play", { page: host.get("page") });
    };
    addEventListener("hashchange", play);
    return () => removeEventListener("hashchange", play);
  }, []);
  return <WithEditor host={host} />;
}
