/** Starts the widgets on an exported page, with no Python behind them. */

import { StandIn, widgetIn } from "../shared/host/standIn";

for (const data of document.querySelectorAll("script[data-widget]")) {
  const { script, traits } = JSON.parse(data.textContent ?? "");
  const widget = await widgetIn(script);
  const el = document.createElement("div");
  data.before(el);
  widget.render({ model: new StandIn({ ...traits, _offline: true }), el });
}
