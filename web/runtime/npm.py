"""Fetch the packages of package-lock.json, and bundle our scripts with them."""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from web.runtime.fetching import Unavailable, call

PACKAGE = re.compile(r"node_modules/((?:@[^/]+/)?[^/]+)/")


@dataclass
class Bundle:
    files: dict[str, str]  # the file that each entry became, such as "main"
    packages: list[str]  # the npm packages that went in


def run(root: Path, *arguments: str) -> None:
    program = shutil.which("npm")
    if not program:
        raise Unavailable("npm was not found")
    call(f"npm {arguments[0]}", [program, *arguments], root)


def install(root: Path) -> None:
    """Fetch the packages, unless that was done since the lock file last changed."""
    lock = root / "package-lock.json"
    done = root / "node_modules/.package-lock.json"
    if not done.exists() or done.stat().st_mtime < lock.stat().st_mtime:
        run(root, "ci")


def version(package: Path) -> str:
    return json.loads((package / "package.json").read_text("utf-8"))["version"]


def bundle(root: Path, target: Path, cache: Path) -> Bundle:
    """Have esbuild write web/main.js and the worker into `target`."""
    report = cache / "bundle.json"
    run(root, "run", "bundle", "--", f"--outdir={target}", f"--metafile={report}")
    made = json.loads(report.read_text("utf-8"))
    files = {
        Path(output["entryPoint"]).stem: Path(name).name
        for name, output in made["outputs"].items()
        if "entryPoint" in output
    }
    packages = set(PACKAGE.findall(" ".join(made["inputs"])))
    return Bundle(files, sorted(packages))
