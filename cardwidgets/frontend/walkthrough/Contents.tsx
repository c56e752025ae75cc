/** How far there is to go, and the list of pages. */

import type { JSX } from "preact";
import { mainStep, type Walking } from "./walking";

/** It counts pages. A count of steps would tell where a rally ends. */
export function Progress({ walking }: { walking: Walking }): JSX.Element {
  const { host, page, pages, place } = walking;
  const done = (place.page + (page ? mainStep(walking) / (page.last + 1) : 0)) / pages.length;
  return (
    <p class="cw-walk-progress" style={{ "--share": `${100 * done}%` }}>
      {page ? host.say("page", { page: place.page + 1, all: pages.length }) : "The end"}
    </p>
  );
}

export function Contents({ walking }: { walking: Walking }): JSX.Element {
  const { host, pages, place } = walking;
  return (
    <div class="cw-walk-contents">
      <b>{host.get("_scene").title}</b>
      <ol aria-label="Pages">
        {[...pages.map(({ heading }) => heading), "The end"].map((heading, number) => (
          <li key={number}>
            <button
              type="button"
              aria-current={number === place.page ? "step" : undefined}
              onClick={() => walking.turnTo(number)}
            >
              {heading}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
