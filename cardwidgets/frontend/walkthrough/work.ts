/** A walkthrough's work: the learner's results and place, and any change to its text. */

import { type Results, workOf } from "../quiz/results";
import type { OwnWork } from "../shared/work/keeping";
import type { Draft } from "./editor/draft";
import type { Pager } from "./pager";

/** What is tried in the editor's preview is no one's work. */
export function walkthroughWork(pager: Pager, results: Results, draft: Draft): OwnWork {
  const { host, pages, place } = pager;
  const editing = host.get("_editing");
  const voted = Object.values(host.get("_votes")).flat().some(Boolean);
  const begun = !editing && (place.page + place.step > 0 || results.answered || voted);
  const work = workOf(results, place, (to) =>
    host.set({ page: Math.min(to.page, host.get("_scene").pages.length), _place: to }),
  );
  const name = results.name.trim();
  const stopped = `${name ? "stopped" : "left"}${pager.page ? "" : "AtEnd"}`;
  const blanks = { name, page: place.page + 1, all: pages.length, title: host.get("_scene").title };
  const drafted = draft.changed && draft.text.trim() !== "";
  return {
    files: { ...(begun && work.files), ...(drafted && { draft: draft.text }) },
    summary: begun || drafted ? host.say(begun ? stopped : "draft", blanks) : "",
    finished: begun && results.answered && !pager.page,
    personal: begun && work.personal,
    only: editing ? "draft" : undefined,
    // Typing that was rubbed out again is no draft.
    given: (files) => !draft.changed && !files.place && files.draft === draft.text,
    async resume(files) {
      if ((files.draft || draft.changed) && !(await draft.resume(files.draft))) return false;
      if (!files.draft || files.place) return work.resume(files);
      host.set({ _editing: true });
      return true;
    },
  };
}

/** Take the answers in a results file, and go to the first question that is still open. */
export async function openResults(pager: Pager, results: Results, data: string): Promise<void> {
  if (!(await results.open(data))) return;
  const answers = pager.host.get("_answers");
  const steps = pager.pages.map(({ links }) =>
    links.findIndex(({ question }) => question !== undefined && !(question in answers)),
  );
  const page = [...steps, 0].findIndex((step) => step >= 0);
  pager.host.set({ page, _place: { page, step: steps[page] ?? 0 } });
}
