/** What the kernel loads in place of pyodide.mjs: the same Python, smaller and sooner. */

import { loadPyodide as load } from "./pyodide.mjs";

// Each look into the learner's folder is a round trip to the page, so imports look there last.
const LOOK_HERE_LAST = "import sys; sys.path.remove(''); sys.path.append('')";

export async function loadPyodide(options) {
  const plainFetch = globalThis.fetch;
  globalThis.fetch = async (address, ...rest) => {
    if (!`${address}`.endsWith("/pyodide.asm.wasm")) return plainFetch(address, ...rest);
    const packed = await plainFetch(`${address}.packed`);
    if (!packed.ok) return packed;
    const unpacked = packed.body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  };
  try {
    const pyodide = await load(options);
    pyodide.runPython(LOOK_HERE_LAST);
    return pyodide;
  } finally {
    globalThis.fetch = plainFetch;
  }
}
