/** "Copy link" for a widget with a `link` request. In a notebook it has to ask for which site. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../hosts/storage";
import type { LinkScene } from "../../scenes";
import type { AnyHost } from "../host/host";
import { CopyLink } from "./CopyLink";

const KEY = "cardwidgets.site";

interface Props {
  host: AnyHost;
  /** It tells Python what is to be shared, and says whether that was heard. */
  prepare?(): Promise<boolean>;
}

export function SiteLink({ host, prepare = async () => true }: Props): JSX.Element {
  const [typed, setTyped] = useState(() => attempt(() => localStorage.getItem(KEY)) ?? "");
  const known = host.get("_site");

  const make = async (): Promise<LinkScene> => {
    const site = known || typed.trim();
    if (!site) throw new Error("A link opens on a cardwidgets site. Type that site's address.");
    if (!((await prepare()) && (await host.request("link", { site })))) {
      const problem = host.get("_problem");
      if (problem) host.set({ _problem: "" });
      throw new Error(
        problem || "Python is not answering. To save your work, press Menu and then Download.",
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
