/** On the site, opening a notebook stores a copy, which would hide any that is published later. */

import type { Jupyter } from "./jupyter";
import { checksum, isBlank } from "./marks";
import { Offer } from "./offer";
import type { NotebookFile, SavedPanel } from "./saving";

/** The lessons as they were before a copy said what it was made from. */
const UNSTAMPED = [
  -1383742017, -339069709, 691681176, -1306304703, 136943004, -515428317, 1286566429, -1304192164,
  -1683175864, -117306945,
];
const NEWER = {
  why: "There is a newer version of this notebook. Yours will be kept as a copy.",
  button: "Get the new one",
};
const PATIENCE_MS = 5000;

function sumOf({ cells }: NotebookFile): number {
  const typed = cells.map(({ cell_type, source }) => [cell_type, [source].flat().join("")]);
  return checksum(JSON.stringify(typed.filter(([, source]) => !isBlank(source ?? ""))));
}

async function published(site: string, path: string): Promise<NotebookFile | undefined> {
  const asking = { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  const listed = await (await fetch(`${site}api/contents/all.json`, asking)).json();
  if (!listed.content.some((file: { path: string }) => file.path === path)) return undefined;
  return (await fetch(`${site}files/${encodeURIComponent(path)}`, asking)).json();
}

/** A copy that was never edited gives way to the new one. Any other is its owner's to give up. */
export async function catchUp(jupyter: Jupyter, panel: SavedPanel, site: string): Promise<void> {
  const { context } = panel;
  const asked = published(site, context.path).catch(() => undefined);
  const [latest] = await Promise.all([asked, context.ready]);
  if (!latest) return;
  const { model } = context;
  const [mine, newest] = [sumOf(model.toJSON()), sumOf(latest)];
  const madeFrom = model.getMetadata("cardwidgets")?.published;
  const take = (): void => {
    if (sumOf(model.toJSON()) !== newest) model.fromJSON(latest);
    model.setMetadata("cardwidgets", { published: newest });
  };
  if (madeFrom === newest) return;
  if (mine === newest || mine === madeFrom || (!madeFrom && UNSTAMPED.includes(mine))) {
    // It is stored with the next change. Safari's storage may not be ready for a save so soon.
    const { dirty } = model;
    take();
    model.dirty = dirty;
    return;
  }
  new Offer(jupyter, panel, NEWER, async () => {
    const today = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
    const copy = context.path.replace(/\.ipynb$/, `-mine-${today}.ipynb`);
    const file = { type: "notebook", format: "json", content: model.toJSON() };
    await jupyter.app.serviceManager.contents.save(copy, file);
    take();
    await context.save();
    model.dirty = false;
    location.reload();
  }).show();
}
