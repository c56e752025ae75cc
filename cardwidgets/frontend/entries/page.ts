/** Starts the widgets on an exported page, with no Python behind them. */

import { attempt } from "../hosts/storage";
import { StandIn, widgetIn } from "../shared/host/standIn";
import { FORMAT_1 } from "../shared/work/format1";
import type { GoesOn } from "../shared/work/keeping";
import type { Kept } from "../shared/work/store";

const visit = `${Math.random()}`;
/** A reload goes on with this tab's work. The next learner, in another tab, is only offered it. */
const tab = attempt(() => (sessionStorage["cardwidgets.tab"] ??= visit)) ?? visit;

/** The first release noted a tab's quiz, and whose it was, under a key that starts with the page. */
function wasThisTabs({ key, files }: Kept): boolean {
  const start = JSON.stringify([location.pathname]).slice(0, -1);
  const isIt = ([name, held]: [string, string]): boolean =>
    name.startsWith(start) && !!files.main?.includes(`\n"${JSON.parse(held).name.trim()}"`);
  return key.startsWith(FORMAT_1) && !!attempt(() => Object.entries(sessionStorage).some(isIt));
}

const all = [...document.querySelectorAll<HTMLElement>("script[data-widget]")];
for (const [place, data] of all.entries()) {
  const { script, traits } = JSON.parse(data.textContent ?? "");
  const widget = await widgetIn(script);
  const el = document.createElement("div");
  data.before(el);
  const anyTab = `${location.pathname} ${document.title}${place || ""}`;
  const thisTab = `${tab} ${anyTab} ${data.dataset.widget}`;
  const goesOn: GoesOn = (kept) => kept.cell.includes(thisTab) || wasThisTabs(kept);
  const own = {
    _offline: true,
    _cell: [anyTab, thisTab],
    _work_id: visit + place,
    _goes_on: goesOn,
  };
  widget.render({ model: new StandIn({ ...traits, ...own }), el });
}
