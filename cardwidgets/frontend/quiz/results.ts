/** One learner's results, in a quiz or a walkthrough. Only opening another quiz's needs Python. */

import type { QuizScene } from "../scenes";
import { asUpload } from "../shared/controls/Files";
import { randomId } from "../shared/host/ids";
import type { OwnWork } from "../shared/work/keeping";
import { useAttempt } from "./attempt";
import { progressIn, resultsFile, resultsFileName } from "./csv";
import { rememberName, useName } from "./names";
import { type AnsweredHost, type Entry, entriesOf } from "./scene";

export interface Results {
  host: AnsweredHost;
  scene: QuizScene;
  entries: Entry[];
  answered: boolean;
  name: string;
  setName(name: string): void;
  fileFor(name: string): [fileName: string, text: string];
  /** Take the answers in a results file. */
  open(data: string): Promise<boolean>;
  /** Begin a new attempt, by this learner. */
  restart(name: string): Promise<boolean>;
}

/** `start` has the traits that put the learner back at the beginning. */
export function useResults(host: AnsweredHost, scene: QuizScene, start: object): Results {
  const entries = entriesOf(host, scene);
  const answered = entries.some(({ done }) => done);
  const [attempt, name] = [useAttempt(host), useName(host, answered)];
  return {
    ...{ host, scene, entries, answered, name },
    setName(name) {
      host.set({ name });
      rememberName(host, name);
    },
    fileFor: (name) => [
      resultsFileName(scene.title, name),
      entries.length > 0 ? resultsFile(scene, entries, name, attempt) : "",
    ],
    async open(data) {
      if (!host.offline) return host.request("open", { data });
      try {
        host.set({ ...progressIn(data, scene), _problem: "", _work_id: randomId() });
        return true;
      } catch (error) {
        host.set({ _problem: host.say("unopened", { cause: (error as Error).message }) });
        return false;
      }
    },
    async restart(name) {
      if (await host.request("restart", { name })) return true;
      const fresh = { _answers: {}, _votes: {}, _attempt: "", _note: "", _work_id: randomId() };
      if (host.isAlone) host.set({ ...fresh, ...start, name });
      return host.isAlone;
    },
  };
}

/** The results file, and beside it the learner's `place` and the votes that no such file holds. */
export function workOf<P extends object>(
  results: Results,
  place: P,
  goTo: (place: P) => void,
): Omit<OwnWork, "summary"> {
  const { host, name } = results;
  return {
    files: {
      main: results.fileFor(name)[1],
      place: JSON.stringify({ ...place, polls: host.get("_votes") }),
    },
    personal: name.trim() !== "",
    async resume({ main, place }) {
      const opened = main ? results.open(await asUpload(new Blob([main]))) : results.restart("");
      if (!(await opened)) return false;
      if (!place) return true;
      const { polls, ...to } = JSON.parse(place);
      host.set({ _votes: { ...host.get("_votes"), ...polls } });
      goTo(to);
      return true;
    },
  };
}
