/** Where to go next: the lists of lessons, and the offer to go on from an earlier visit. */

import type { JSX } from "preact";
import { isUnderWay, keptFor } from "../shared/work/store";
import type { Contents, Game, Listed } from "./contents";
import type { Progress } from "./progress";
import { GAMES, TABLES } from "./routes";

const BOTH = Object.keys(GAMES) as Game[];
const FINISHED: Record<string, string> = {
  tennis: "You have finished your first game of Catgirl Tennis.",
  fourcard: "You have finished your first game of 4 Card!",
  "tennis,fourcard": "You have finished your first game of Catgirl Tennis and 4 Card!",
};

export function GoOn(props: { contents: Contents; progress: Progress }): JSX.Element | null {
  const { contents, progress } = props;
  const finished = BOTH.filter((game) => progress[game]);
  const played = BOTH.filter((game) => keptFor([TABLES[game]]).slice(0, 1).some(isUnderWay));
  const lesson = [...contents.lessons, ...contents.added].find(
    ({ name }) => `${name}.ipynb` === progress.lesson,
  );
  const offers = [
    ...BOTH.filter((game) => finished.includes(game) || played.includes(game)).map((game) => [
      `#${TABLES[game]}`,
      played.includes(game) ? `Go on with your game of ${GAMES[game]}` : `Play ${GAMES[game]}`,
    ]),
    ...(finished.length > 0 ? [["#practice", "Practice"]] : []),
    ...(lesson ? [[lesson.address, `Go on with “${lesson.title}”`]] : []),
  ];
  if (offers.length === 0) return null;
  return (
    <aside class="site-note" aria-label="Go on">
      <p>
        <b>Welcome back.</b> {FINISHED[finished.join()]}
      </p>
      {offers.map(([address, words]) => (
        <a key={address} class="site-button" href={address}>
          {words}
        </a>
      ))}
    </aside>
  );
}

function Cards({ items }: { items: Partial<Listed>[] }): JSX.Element {
  return (
    <ul class="site-cards">
      {items.map(({ title, aim, length, name, address }) => (
        <li key={address}>
          <a href={address}>
            <b>{title}</b> <span>{aim}</span>{" "}
            {name && (
              <small>
                <code>{name}</code> <span>{length}</span>
              </small>
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}

function Added({ contents }: { contents: Contents }): JSX.Element | null {
  if (contents.added.length === 0) return null;
  return (
    <>
      <h2>From your teacher</h2>
      <Cards items={contents.added} />
    </>
  );
}

export function Lessons({ contents }: { contents: Contents }): JSX.Element {
  return (
    <>
      <Added contents={contents} />
      <h2>Lessons</h2>
      <p>
        These are notebooks that run in your browser, with nothing to install. The first takes a
        little while to load. Your work stays on this device.
      </p>
      <Cards items={contents.lessons} />
      <h2>In a spare minute</h2>
      <Cards
        items={[
          { title: "Watch a rally", aim: "See why each return is good.", address: "#rally" },
          { title: "Try a quiz", aim: "Five questions on which shot wins.", address: "#quiz" },
        ]}
      />
    </>
  );
}
