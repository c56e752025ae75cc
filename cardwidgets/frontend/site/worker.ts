/** Downloads Python, starts it, and passes messages. The lessons load the very same files. */

import { unzipSync } from "fflate";
import type { Manifest, Report, Start } from "./messages";

interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  runPython(code: string): (post: (json: string) => void, site: string) => (call: string) => void;
}

const INTERPRETER = "pyodide.asm.wasm.packed";
const LIBRARY = "python_stdlib.packed";
const WHEEL = "-none-any.packed";
const PACKAGES = "/packages";
const START = `import sys; sys.path.insert(0, "${PACKAGES}")
from cardwidgets.publish.site.serving import serve; serve`;
/** A download that brings nothing for this long has stalled. */
const PATIENCE_MS = 30_000;
/** After this long the learner is told what may be wrong. */
const SLOW_MS = 8_000;

const report = (message: Report): void => postMessage(message);

async function download({ folder, sizes }: Manifest): Promise<Map<string, Blob>> {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const stalled = new AbortController();
  let [received, percent, timer, slow] = [0, 0, 0, false];
  const wait = (): number =>
    setTimeout(() => {
      slow = true;
      report({ kind: "progress", share: percent / 100, slow });
      timer = setTimeout(() => stalled.abort(), PATIENCE_MS - SLOW_MS);
    }, SLOW_MS);
  timer = wait();

  async function fetched(name: string): Promise<[string, Blob]> {
    // A browser may hold a file from an earlier build of the site.
    const response = await fetch(folder + name, { signal: stalled.signal, cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(`${name}: error ${response.status}`);
    // A filter may answer with a page of its own.
    if (response.headers.get("Content-Type")?.includes("html")) throw new Error(`${name}: blocked`);
    const [reader, parts] = [response.body.getReader(), [] as BlobPart[]];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      received += part.value.length;
      clearTimeout(timer);
      timer = wait();
      const now = Math.min(100, Math.floor((100 * received) / total));
      if (now > percent || slow) report({ kind: "progress", share: now / 100, slow: false });
      [percent, slow] = [now, false];
    }
    return [name, new Blob(parts)];
  }

  try {
    return new Map(await Promise.all(Object.keys(sizes).map(fetched)));
  } finally {
    clearTimeout(timer);
  }
}

async function startPython(folder: string, files: Map<string, Blob>): Promise<Pyodide> {
  const blob = (name: string): Blob => files.get(name) as Blob;
  const packed = blob(INTERPRETER).stream().pipeThrough(new DecompressionStream("gzip"));
  const interpreter = await new Response(packed).arrayBuffer();
  // Pyodide has no option for its interpreter's address.
  const plainFetch = globalThis.fetch;
  globalThis.fetch = async (address, ...rest) =>
    `${address}`.endsWith(".wasm")
      ? new Response(interpreter, { headers: { "Content-Type": "application/wasm" } })
      : plainFetch(address, ...rest);

  const { loadPyodide } = await import(`${folder}pyodide.js`);
  const pyodide: Pyodide = await loadPyodide({
    indexURL: folder,
    createPyodideModule: (await import(`${folder}pyodide.asm.js`)).default,
    stdLibURL: URL.createObjectURL(blob(LIBRARY)),
  });
  // Pyodide would fetch the wheels again, and then look through each for native code.
  for (const [name, wheel] of files) {
    if (!name.endsWith(WHEEL)) continue;
    const inside = unzipSync(new Uint8Array(await wheel.arrayBuffer()));
    for (const [path, content] of Object.entries(inside)) {
      pyodide.FS.mkdirTree(`${PACKAGES}/${path}`.replace(/\/[^/]*$/, ""));
      pyodide.FS.writeFile(`${PACKAGES}/${path}`, content);
    }
  }
  return pyodide;
}

async function run({ manifest, site }: Start): Promise<void> {
  let downloading = true;
  const fail = (error: unknown): void => {
    const reason = String(error).trim().split("\n").at(-1) ?? "";
    report({ kind: "failed", downloading, reason });
  };
  // Pyodide only logs some of its failures, and then never finishes.
  self.onunhandledrejection = ({ reason }) => fail(reason);
  try {
    const files = await download(manifest);
    downloading = false;
    const pyodide = await startPython(manifest.folder, files);
    const answer = pyodide.runPython(START)((json) => report(JSON.parse(json)), site);
    self.onunhandledrejection = null;
    self.onmessage = ({ data }: MessageEvent<string>) => {
      try {
        answer(data);
      } catch (error) {
        fail(error);
      }
    };
    report({ kind: "ready" });
  } catch (error) {
    fail(error);
  }
}

export function listen(): void {
  self.onmessage = ({ data }: MessageEvent<Start>) => void run(data);
}
