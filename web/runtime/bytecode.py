"""Compile the modules that every start imports, so that the browser need not."""

from pathlib import Path

from web.runtime import npm
from web.runtime.archives import Files, fingerprint, unpack

SCRIPT = Path(__file__).with_name("precompile.mjs")


def precompile(root: Path, wheel: Path, pyodide_version: str) -> Files:
    """Return each module's bytecode, by its source's name. It is kept by the wheel."""
    name = f"bytecode-{pyodide_version}-{fingerprint(SCRIPT.read_bytes())}.zip"
    path = wheel.with_name(name)
    if not path.exists():
        npm.run(root, "run", "precompile", "--", str(wheel), str(path))
    return unpack(path)


def with_bytecode(files: Files, bytecode: Files) -> Files:
    """Put bytecode in place of the source, wherever there is some."""
    result = {}
    for name, content in files.items():
        if name in bytecode:
            result[name.removesuffix(".py") + ".pyc"] = bytecode[name]
        else:
            result[name] = content
    return result
