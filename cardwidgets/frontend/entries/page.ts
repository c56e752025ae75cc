/** Starts the widgets on an exported page, with no Python behind them. */

import { attempt } from "../hosts/storage";
import { StandIn, widgetIn } from "../shared/host/standIn";
import type { GoesOn } from "../shared/work/keeping";

const visit = `${Math.random()}`;
/** A reload goes on with this tab's work. The next learner, in another tab, is only offered it. */
const tab = attempt(() => (sessionStorage["cardwidgets.tab"] ??= visit)) ?? visit;

/** The first release kept a quiz's attempt for the tab, under a key that starts with the page. */
function wasThisTabs(results = ""): boolean {
  const start = JSON.stringify([location.pathname]).slice(0, -1);
  const isIt = ([key, held]: [string, string]): boolean =>
    key.startsWith(start) && results.includes(`"${JSON.parse(held)._attempt || tab}"`);
  return attempt(() => Object.entries(sessionStorage).some(isIt)) ?? false;
}

const all = [...document.querySelectorAll<HTMLElement>("script[data-widget]")];
for (const [place, data] of all.entries()) {
  const { script, traits } = JSON.parse(data.textContent ?? "");
  const widget = await widgetIn(script);
  const el = document.createElement("div");
  data.before(el);
  const anyTab = `${location.pathname} ${document.title}${place || ""}`;
  const thisTab = `${tab} ${anyTab} ${data.dataset.widget}`;
  const goesOn: GoesOn = ({ cell, files }) => cell.includes(thisTab) || wasThisTabs(files.main);
  const own = {
    _offline: true,
    _cell: [anyTab, thisTab],
    _work_id: visit + place,
    _goes_on: goesOn,
  };
  widget.render({ model: new StandIn({ ...traits, ...own }), el });
}
