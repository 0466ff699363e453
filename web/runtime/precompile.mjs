// Compile the modules that every start imports, which in a browser takes most of the start.
// Bytecode belongs to one version of Python, so Pyodide itself writes it, under Node.

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const [wheel, target] = argv.slice(2);
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
const extractDir = python.runPython("import site; site.getsitepackages()[0]");
python.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir });
python.runPython(`
import importlib.util, marshal, sys, zipfile
import numpy.ma, numpy.random

specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
sources = {spec.origin: spec for spec in specs if spec and str(spec.origin).endswith(".py")}
header = importlib.util.MAGIC_NUMBER + bytes(12)  # no date, since the source is dropped
with zipfile.ZipFile("/bytecode.zip", "w") as archive:
    for path, spec in sources.items():
        [folder] = [entry for entry in sys.path if entry and path.startswith(entry)]
        code = marshal.dumps(spec.loader.get_code(spec.name))
        archive.writestr(path.removeprefix(folder + "/"), header + code)
`);
writeFileSync(target, python.FS.readFile("/bytecode.zip"));
