/** Getting a class's files to Python, however they were given. */

import type { MarkbookTraits } from "../scenes";
import { asBase64 } from "../shared/controls/Files";
import type { Host } from "../shared/host/host";

export interface Dropped {
  place: string;
  file: File;
}

/** Jupyter closes its connection on a message over 10 MB. */
const PIECE_BYTES = 3_000_000;
/** One past Python's limits, which is enough for it to name them. */
const MOST_FILES = 2001;
const MOST_ZIP_BYTES = 50_000_001;
const MOST_OTHER_BYTES = 2_000_001;

export const placed = (file: File): Dropped => ({
  place: file.webkitRelativePath || file.name,
  file,
});

/** The items must be read before the drop event ends. */
export async function droppedIn({ items }: DataTransfer): Promise<Dropped[]> {
  const given = [...items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const found: Dropped[] = [];
  for (const each of given) {
    if (each instanceof File) found.push(placed(each));
    else if (each) await collect(each, found);
  }
  return found;
}

async function collect(entry: FileSystemEntry, found: Dropped[]): Promise<void> {
  if (entry.isFile) {
    // A file that cannot be read arrives empty, and is named in a note.
    const file = await new Promise<File>((got) =>
      (entry as FileSystemFileEntry).file(got, () => got(new File([], entry.name))),
    );
    found.push({ place: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed a hundred entries at a time.
  while (found.length < MOST_FILES) {
    const some = await new Promise<FileSystemEntry[]>((got) =>
      reader.readEntries(got, () => got([])),
    );
    if (some.length === 0) return;
    for (const inner of some) await collect(inner, found);
  }
}

export async function send(host: Host<MarkbookTraits>, dropped: Dropped[]): Promise<void> {
  let [files, bytes]: [object[], number] = [[], 0];
  const inOrder = dropped.slice(0, MOST_FILES).sort((a, b) => (a.place < b.place ? -1 : 1));
  for (const { place, file } of inOrder) {
    const size = Math.min(file.size, /\.zip$/i.test(place) ? MOST_ZIP_BYTES : MOST_OTHER_BYTES);
    for (let start = 0; start === 0 || start < size; start += PIECE_BYTES) {
      const piece = file.slice(start, Math.min(size, start + PIECE_BYTES));
      files.push({ place, data: await asBase64(piece), goesOn: start + PIECE_BYTES < size });
      bytes += piece.size;
      if (bytes < PIECE_BYTES) continue;
      if (!(await host.request("add", { files, more: true }))) return;
      [files, bytes] = [[], 0];
    }
  }
  await host.request("add", { files });
}
