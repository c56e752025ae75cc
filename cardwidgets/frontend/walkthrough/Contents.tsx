/** How far there is to go, and the list of pages. */

import type { JSX } from "preact";
import { mainStep, type Pager } from "./pager";

/** It counts pages. A count of steps would tell where a rally ends. */
export function Progress({ pager }: { pager: Pager }): JSX.Element {
  const { host, page, pages, place } = pager;
  const done = (place.page + (page ? mainStep(pager) / (page.last + 1) : 0)) / pages.length;
  return (
    <p class="cw-walk-progress" style={{ "--share": `${100 * done}%` }}>
      {page ? host.say("page", { page: place.page + 1, all: pages.length }) : "The end"}
    </p>
  );
}

export function Contents({ pager }: { pager: Pager }): JSX.Element {
  const { host, pages, place } = pager;
  return (
    <div class="cw-walk-contents">
      <b>{host.get("_scene").title}</b>
      <ol aria-label="Pages">
        {[...pages.map(({ heading }) => heading), "The end"].map((heading, number) => (
          <li key={number}>
            <button
              type="button"
              aria-current={number === place.page ? "step" : undefined}
              onClick={() => pager.turnTo(number)}
            >
              {heading}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
