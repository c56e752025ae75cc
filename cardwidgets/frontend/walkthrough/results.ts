/** The learner's work: the results file, which is a quiz's, and the place to go on from. */

import { useAttempt } from "../quiz/attempt";
import { progressIn, resultsFile, resultsFileName } from "../quiz/csv";
import { type Entry, entriesOf, type QuizHost } from "../quiz/scene";
import type { Place, QuizScene } from "../scenes";
import { asUpload } from "../shared/controls/Files";
import { decoded } from "../shared/host/decode";
import { randomId } from "../shared/host/ids";
import { pollVotes } from "./Counting";
import type { WalkHost, Walking } from "./walking";

export interface Work {
  scene: QuizScene;
  entries: Entry[];
  file: { fileName: string; text: string };
  /** What the browser keeps: a line with the place and the polls' votes, and then the file. */
  kept: { text: string; whose: string; open(data: string): Promise<boolean> };
  /** Take the answers in a results file, and go to the first question that is still open. */
  open(data: string): Promise<boolean>;
  /** With no `name`, it is the same learner's turn. */
  restart(name?: string): void;
}

/** The quiz's components read their answers from the same traits as they do in a quiz. */
export function asQuiz(host: WalkHost): QuizHost {
  return host as unknown as QuizHost;
}

export function workOf({ host, pages, place }: Walking): Work {
  const { title, counted } = host.get("_scene");
  const all = host.get("_quiz");
  const scene = { ...all, items: all.items.slice(0, counted) };
  const entries = entriesOf(asQuiz(host), scene);
  const name = host.get("name");
  const attempt = useAttempt(asQuiz(host));
  const text = counted ? resultsFile(scene, entries, name, attempt) : "";

  const take = async (data: string): Promise<boolean> => {
    if (!host.offline) return host.request("open", { data });
    try {
      const { step: _, ...answers } = progressIn(decoded(data), scene);
      host.set({ ...answers, _problem: "", _work_id: randomId() });
      return true;
    } catch (error) {
      host.set({ _problem: `${(error as Error).message} Your answers here are unchanged.` });
      return false;
    }
  };
  const goTo = (to: Place): void => host.set({ page: Math.min(to.page, pages.length), _place: to });
  const open = async (data: string): Promise<boolean> => {
    if (!(await take(data))) return false;
    const answers = host.get("_answers");
    const steps = pages.map(({ links }) =>
      links.findIndex(({ question }) => question !== undefined && !(question in answers)),
    );
    const page = [...steps, 0].findIndex((step) => step >= 0);
    goTo({ page, step: steps[page] ?? 0 });
    return true;
  };
  const resume = async (data: string): Promise<boolean> => {
    const [where = "", ...rest] = decoded(data).text.split("\n");
    const file = rest.join("\n");
    if (file && !(await take(await asUpload(new Blob([file]))))) return false;
    const { polls, ...to } = JSON.parse(where);
    host.set({ _votes: { ...host.get("_votes"), ...polls } });
    goTo(to);
    return true;
  };
  const restart = (next = name): void => {
    goTo({ page: 0, step: 0 });
    host.set({ _answers: {}, _votes: {}, _attempt: "", _note: "", name: next });
    if (host.offline) host.set({ _work_id: randomId() });
    else void host.request("restart", { name: next });
  };

  const begun = place.page + place.step > 0 || entries.some(({ done }) => done);
  const reached =
    place.page < pages.length ? `at page ${place.page + 1} of ${pages.length}` : "at the end";
  return {
    scene,
    entries,
    file: { fileName: resultsFileName(title, name), text },
    kept: {
      text: `${JSON.stringify({ ...place, polls: pollVotes(host) })}\n${text}`,
      whose: begun ? `${name.trim() ? `${name.trim()} stopped` : "This was left"} ${reached}.` : "",
      open: resume,
    },
    open,
    restart,
  };
}
