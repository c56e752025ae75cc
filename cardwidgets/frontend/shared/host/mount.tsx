/** Turns a component into the module that anywidget loads. */

import { type FunctionComponent, render } from "preact";
import { type BaseTraits, Host, type Model } from "./host";
import "../../hosts/languages";
import { hearHoweverLate } from "../../hosts/kernels";
import { emptyWhenClosed } from "../../hosts/memory";

export interface Widget {
  initialize(context: { model: Model }): void;
  render(context: { model: Model; el: HTMLElement }): () => void;
}

/** `View` is drawn again whenever a trait that it has read with `host.get` changes. */
export function mount<T extends BaseTraits>(View: FunctionComponent<{ host: Host<T> }>): Widget {
  const show: Widget["render"] = ({ model, el }) => {
    let state: "drawn" | "due" | "closed" = "due";
    const draw = (): void => {
      if (state !== "due") return;
      state = "drawn";
      render(<View host={host} />, el);
    };
    // Traits that change together are drawn together, never half old and half new.
    const host = new Host<T>(model, () => {
      if (state !== "drawn") return;
      state = "due";
      queueMicrotask(draw);
    });
    el.classList.add("cardwidgets-host");
    draw();
    return () => {
      state = "closed";
      host.close();
      render(null, el);
    };
  };
  return {
    initialize({ model }) {
      emptyWhenClosed(model);
      // Not awaited: on a model that is in time, it waits for this very function to return.
      void hearHoweverLate(model);
    },
    render: show,
  };
}
