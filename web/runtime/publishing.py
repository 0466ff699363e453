"""Put into the site what runs in the page: Pyodide, NumPy, our Python and book/_js."""

import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np

import coursekit
import coursekit_answers
from coursekit import datasets, neighbors, networks
from web.playground import computing

FOLDER = "_python"
WHEEL_TAGS = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
CORE_SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"]
CORE_DATA = ["pyodide.asm.wasm", "pyodide-lock.json"]
UNUSED = re.compile(r"/(tests|f2py|include|_examples|__pycache__)/|\.(pyi|pxd|a)$|/$")
NOTICE = """\
The exercises and the playground run on the following software. Its code is not changed,
but the Python modules that every start needs are given in compiled form.

Pyodide {pyodide}, by the Pyodide contributors, under the Mozilla Public License 2.0
<https://mozilla.org/MPL/2.0/>. Its source is at <https://github.com/pyodide/pyodide>.
It holds Python, copyright (c) 2001 Python Software Foundation, all rights reserved,
under the PSF License Agreement <https://docs.python.org/3/license.html>.

NumPy, without its tests and development files, and the editor follow with their terms.
"""


class Unavailable(Exception):
    """Something that the exercises need cannot be had on this machine."""


def call(name, command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise Unavailable(f"{name} failed: {' '.join(done.stderr.split())[-300:]}")


def npm(root, *arguments):
    if not (program := shutil.which("npm")):
        raise Unavailable("npm was not found")
    call(f"npm {arguments[0]}", [program, *arguments], root)


def fingerprint(content):
    return hashlib.sha256(content).hexdigest()[:12]


def install(root):
    """Fetch the npm packages, unless that was done since the lock file last changed."""
    done, lock = root / "node_modules/.package-lock.json", root / "package-lock.json"
    if not done.exists() or done.stat().st_mtime < lock.stat().st_mtime:
        npm(root, "ci")


def pack(files):
    """Zip files with no dates, so that the same files keep their address."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(name for name in files if not UNUSED.search(name)):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unpack(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def numpy_wheel(root, cache):
    pins = root / "requirements-browser.txt"
    folder = cache / fingerprint(pins.read_bytes())
    if not any(folder.glob("*.whl")):
        options = ["--no-deps", "--only-binary=:all:", *WHEEL_TAGS, "-d", folder]
        command = [sys.executable, "-m", "pip", "download", *options, "-r", pins]
        call("pip download", command, root)
    return next(folder.glob("*.whl"))


def bytecode(root, wheel, version):
    """Return each module that a start imports, compiled, by its file's name."""
    script = (root / "web/runtime/precompile.mjs").read_bytes()
    path = wheel.with_name(f"bytecode-{version}-{fingerprint(script)}.zip")
    if not path.exists():
        npm(root, "run", "precompile", "--", str(wheel), str(path))
    return unpack(path)


def compiled(files, code):
    """Put bytecode in place of the source, wherever `code` has it."""
    kept = {name: files[name] for name in files.keys() - code.keys()}
    return kept | {f"{name}c": code[name] for name in files.keys() & code.keys()}


def package_files(package):
    folder, name = Path(package.__file__).parent, package.__name__.replace(".", "/")
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {f"{name}/{p.relative_to(folder).as_posix()}": p.read_bytes() for p in paths}


def members():
    """List, for the editor, the names that may follow a dot."""

    def public(*owners):
        names = (getattr(owner, "__all__", None) or dir(owner) for owner in owners)
        return sorted({name for each in names for name in each if name[0] != "_"})

    kinds = [np.ndarray, np.random.Generator, list, dict]
    kinds += [neighbors.KNNClassifier, networks.Network]
    modules = {"np": np, "np.linalg": np.linalg, "np.random": np.random}
    lists = {name: public(module) for name, module in modules.items()}
    return lists | {"datasets": public(datasets), "": public(*kinds)}


def bundle(root, target, cache):
    """Bundle book/_js. Return each entry's file, and the packages that went in."""
    report = cache / "bundle.json"
    npm(root, "run", "bundle", "--", f"--outdir={target}", f"--metafile={report}")
    made = json.loads(report.read_bytes())
    entries = {
        Path(output["entryPoint"]).stem: Path(name).name
        for name, output in made["outputs"].items()
        if "entryPoint" in output
    }
    used = re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", " ".join(made["inputs"]))
    return entries, sorted({*used})


def notices(root, version, packages, numpy):
    terms = {name: text for name, text in numpy.items() if "info/licenses/" in name}
    for name in packages:
        [path] = (root / "node_modules" / name).glob("LICENSE*")
        terms[name] = path.read_bytes()
    parts = [f"\n\n===== {name} =====\n\n".encode() + terms[name] for name in terms]
    return NOTICE.format(pyodide=version).encode() + b"".join(parts)


def publish(root, site):
    """Fill the site's folder. Return the main script's address, and what it needs.

    Each address changes with its content, so that no browser mixes two editions.
    """
    target, cache = site / FOLDER, site.parent / "fetched"
    shutil.rmtree(target, ignore_errors=True)
    cache.mkdir(exist_ok=True)
    install(root)
    wheel = numpy_wheel(root, cache)
    entries, packages = bundle(root, target, cache)

    def add(name, suffix, content):
        address = f"{FOLDER}/{name}-{fingerprint(content)}{suffix}"
        (site / address).write_bytes(content)
        return address

    source = root / "node_modules/pyodide"
    version = json.loads((source / "package.json").read_bytes())["version"]
    core = f"{FOLDER}/pyodide-{version}/"
    (site / core).mkdir()
    for name in CORE_SCRIPTS + CORE_DATA:
        shutil.copyfile(source / name, site / core / name)
    numpy, code = unpack(wheel), bytecode(root, wheel, version)
    contents = {
        "stdlib": compiled(unpack(source / "python_stdlib.zip"), code),
        "numpy": compiled(numpy, code),
        "kit": package_files(coursekit)
        | package_files(coursekit_answers)
        | package_files(computing),
    }
    stdlib, *zips = [add(name, ".zip", pack(contents[name])) for name in contents]
    files = [*(core + name for name in CORE_DATA), stdlib, *zips]
    (target / "licenses.txt").write_bytes(notices(root, version, packages, numpy))
    return f"{FOLDER}/{entries['main']}", {
        "runtime": {
            "worker": f"{FOLDER}/{entries['worker']}",
            "pyodide": core,
            "stdlib": stdlib,
            "files": {address: (site / address).stat().st_size for address in files},
            "packages": zips,
        },
        "members": add("members", ".json", json.dumps(members()).encode()),
        "notices": f"{FOLDER}/licenses.txt",
    }
