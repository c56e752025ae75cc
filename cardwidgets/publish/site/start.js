/** What the kernel loads in place of Pyodide's own script: the same Python, smaller and sooner. */

// Each look into the learner's folder is a round trip to the page, so imports look there last.
const LOOK_HERE_LAST = "import sys; sys.path.remove(''); sys.path.append('')";

/** Pyodide only logs a file that it cannot get, and waits for ever. `watch.js` hears of it. */
function tell(news) {
  const channel = new BroadcastChannel(`cardwidgets ${new URL("../..", import.meta.url)}`);
  channel.postMessage(news);
  channel.close();
}

/** How many requests have had no reply yet. */
let waiting = 0;

async function awaited(reply) {
  tell({ waiting: ++waiting });
  try {
    return await reply;
  } finally {
    tell({ waiting: --waiting });
  }
}

/** The files have the names that `runtime.py` gave them. */
async function fetchServed(plainFetch, address, options) {
  const served = `${address}`.replace(/\.(whl|zip)$|(\.wasm)$/, "$2.packed");
  try {
    // A browser may hold a file from an earlier build of the site.
    const response = await awaited(plainFetch(served, { ...options, cache: "no-cache" }));
    const isPage = response.headers.get("Content-Type")?.includes("html"); // A filter's own.
    if (!response.ok || isPage) throw new Error(`error ${response.status}`);
    if (!`${address}`.endsWith(".wasm")) return response;
    const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  } catch (error) {
    tell({ refused: served.split("/").pop() });
    throw error;
  }
}

export async function loadPyodide(options) {
  const plainFetch = globalThis.fetch;
  globalThis.fetch = (address, rest) => fetchServed(plainFetch, address, rest);
  try {
    const scripts = await awaited(
      Promise.all([import("./pyodide.js"), import("./pyodide.asm.js")]),
    );
    const pyodide = await scripts[0].loadPyodide({
      ...options,
      createPyodideModule: scripts[1].default,
    });
    pyodide.runPython(LOOK_HERE_LAST);
    return pyodide;
  } catch (error) {
    tell({ refused: String(error) });
    throw error;
  } finally {
    globalThis.fetch = plainFetch;
  }
}
