"""Put into the site what runs in the page: Pyodide, NumPy, our Python and scripts."""

import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import coursekit
from web.runtime import npm, numpy_wheel
from web.runtime.archives import Files, add_file, pack, package_files, unpack
from web.runtime.bytecode import precompile, with_bytecode
from web.runtime.notices import notices

FOLDER = "_python"
PYODIDE_SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"]
PYODIDE_DATA = ["pyodide.asm.wasm", "pyodide-lock.json"]


@dataclass
class Needs:
    """What a feature asks for. The names are fields of `Site` in types.d.ts."""

    runs: bool = False  # whether a page of this book runs Python for the feature
    python: Files = field(default_factory=dict)  # beside the kit
    given: dict[str, object] = field(default_factory=dict)  # in every page
    fetched: dict[str, object] = field(default_factory=dict)  # as JSON files


@dataclass
class Published:
    script: str  # the address of web/main.js, bundled
    site: dict[str, object]  # what its `start` is called with


def our_python(needs: list[Needs]) -> Files:
    """Return the kit, but for what needs Matplotlib, and the features' code."""
    files = package_files(coursekit, without=["notebook"])
    for feature in needs:
        files |= feature.python
    return files


def copy_pyodide(package: Path, target: Path) -> None:
    target.mkdir()
    for name in PYODIDE_SCRIPTS + PYODIDE_DATA:
        shutil.copyfile(package / name, target / name)


def publish(root: Path, site: Path, needs: list[Needs]) -> Published:
    """Fill the site's folder `_python`, or raise `Unavailable`."""
    cache = site.parent / "fetched"
    cache.mkdir(exist_ok=True)
    shutil.rmtree(site / FOLDER, ignore_errors=True)

    npm.install(root)
    wheel = numpy_wheel.fetch(root, cache)
    bundle = npm.bundle(root, site / FOLDER, cache)

    package = root / "node_modules/pyodide"
    version = npm.version(package)
    pyodide = f"{FOLDER}/pyodide-{version}/"
    copy_pyodide(package, site / pyodide)

    bytecode = precompile(root, wheel, version)
    stdlib_files = with_bytecode(unpack(package / "python_stdlib.zip"), bytecode)
    numpy_files = with_bytecode(unpack(wheel), bytecode)
    stdlib = add_file(site, FOLDER, "stdlib", ".zip", pack(stdlib_files))
    numpy = add_file(site, FOLDER, "numpy", ".zip", pack(numpy_files))
    kit = add_file(site, FOLDER, "kit", ".zip", pack(our_python(needs)))
    downloads = [pyodide + name for name in PYODIDE_DATA] + [stdlib, numpy, kit]

    licenses = f"{FOLDER}/licenses.txt"
    (site / licenses).write_bytes(notices(root, version, numpy_files, bundle.packages))

    told: dict[str, object] = {
        "runtime": {
            "worker": f"{FOLDER}/{bundle.files['worker']}",
            "pyodide": pyodide,
            "stdlib": stdlib,
            "files": {name: (site / name).stat().st_size for name in downloads},
            "packages": [numpy, kit],
        },
        "notices": licenses,
    }
    for feature in needs:
        told |= feature.given
        for name, value in feature.fetched.items():
            told[name] = add_file(
                site, FOLDER, name, ".json", json.dumps(value).encode()
            )
    return Published(f"{FOLDER}/{bundle.files['main']}", told)
