/** Starts a kernel as the site does, and zips the bytecode of every module that it imported. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const PROGRAM = `
import importlib.util, marshal, pkgutil, sys, zipfile
import cardwidgets.publish.site.serving, bs4, markdown_it, piplite, pyodide_kernel, tqdm.auto, tqdm.notebook

NOT_IN_A_BROWSER = tuple(f"cardwidgets.{name}" for name in ("publish.site.", "publish.binder", "room.", "__main__"))
sys.stderr = sys.__stderr__  # The kernel took it, and errors would come out empty.
for found in pkgutil.walk_packages(cardwidgets.__path__, "cardwidgets."):
    if not found.name.startswith(NOT_IN_A_BROWSER):
        importlib.import_module(found.name)

with zipfile.ZipFile("/bytecode.zip", "w") as archive:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    for path, spec in {spec.origin: spec for spec in specs if spec and spec.origin}.items():
        if path.endswith(".py"):
            source = spec.loader.get_data(path)
            code = marshal.dumps(compile(source, path, "exec", dont_inherit=True))
            # The flag 1 means "never compare this with the source" (PEP 552).
            header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little")
            name = path.split("/site-packages/")[-1].split(".zip/")[-1]
            archive.writestr(name, header + importlib.util.source_hash(source) + code)
`;

const [folder, options, output] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  const pyodide = await loadPyodide({ indexURL: folder, ...JSON.parse(options) });
  pyodide.runPython(PROGRAM);
  writeFileSync(output, pyodide.FS.readFile("/bytecode.zip"));
} catch (error) {
  console.error(`Error: ${String(error.message).trim().split("\n").at(-1)}`);
  process.exitCode = 1;
}
