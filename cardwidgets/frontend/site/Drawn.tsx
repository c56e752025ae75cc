/** A widget's own view, drawn as anywidget would draw it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Model } from "../shared/host/host";
import { widgetIn } from "../shared/host/standIn";

const styled = new Set<string>();

export function Drawn({ model }: { model: Model }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const styles: string = model.get("_css") ?? "";
    if (!styled.has(styles)) {
      styled.add(styles);
      document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
    }
    const el = document.createElement("div");
    box.current?.replaceChildren(el);
    const drawn = widgetIn(model.get("_esm")).then((widget) => widget.render({ model, el }));
    return () => void drawn.then((close) => close());
  }, [model]);
  return <div ref={box} class="site-drawn" />;
}
