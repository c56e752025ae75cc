/** The Jupyter server behind this page, as JupyterLab, Notebook and Voilà describe it. */

import { attempt } from "./storage";

/** The address of one of its websockets. Like Jupyter's own, it has the token only if it must. */
export function socketAddress(path: string): string | undefined {
  const text = document.getElementById("jupyter-config-data")?.textContent;
  const { baseUrl, wsUrl, token, appendToken } = attempt(() => JSON.parse(text ?? "")) ?? {};
  if (typeof baseUrl !== "string") return undefined;
  const address = new URL(`${(wsUrl || baseUrl).replace(/\/?$/, "/")}${path}`, location.href);
  const needsToken = token && (`${appendToken}` === "true" || address.host !== location.host);
  return `${address.href.replace(/^http/, "ws")}${needsToken ? `?token=${encodeURIComponent(token)}` : ""}`;
}
