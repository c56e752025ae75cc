/** "Copy link" in the editor. In a notebook it has to ask which site the link is for. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../hosts/storage";
import type { LinkScene, WalkthroughTraits } from "../../scenes";
import { CopyLink } from "../../shared/controls/CopyLink";
import type { Host } from "../../shared/host/host";
import type { Draft } from "./draft";

const KEY = "cardwidgets.site";

interface Props {
  host: Host<WalkthroughTraits>;
  draft: Draft;
}

export function ShareDraft({ host, draft }: Props): JSX.Element {
  const [typed, setTyped] = useState(() => attempt(() => localStorage.getItem(KEY)) ?? "");
  const known = host.get("_site");

  const make = async (): Promise<LinkScene> => {
    const site = known || typed.trim();
    if (!site) throw new Error("A link opens on a cardwidgets site. Type that site's address.");
    if (!((await draft.check()) && (await host.request("link", { site })))) {
      const problem = host.get("_problem");
      if (problem) host.set({ _problem: "" });
      throw new Error(
        problem || "Python is not answering. To save your text, press Menu and then Download.",
      );
    }
    if (!known) attempt(() => localStorage.setItem(KEY, site));
    return host.get("_link");
  };
  return (
    <CopyLink make={make}>
      {!known && (
        <label>
          Site address
          <input
            inputMode="url"
            placeholder="https://example.org/cards/"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
    </CopyLink>
  );
}
