"""Draw each kind's versions in the build, so that the page needs no Python."""

import gzip
import itertools
import shutil
from pathlib import Path

import tools.sheets
from tools.sheets.problems import KINDS
from tools.sheets.versions import different
from web.practice import forms
from web.runtime.archives import fingerprint

VERSIONS = 100
SEED = "practice"  # which no instructor's secret can be


def draw_pool(name: str) -> list[forms.Json]:
    problems = itertools.islice(different(KINDS[name], SEED), VERSIONS)
    return [forms.version(problem) for problem in problems]


def sources() -> bytes:
    """Return the code that decides what a pool holds."""
    generators = sorted(Path(tools.sheets.__path__[0]).rglob("*.py"))
    files = [*generators, Path(forms.__file__), Path(__file__)]
    return b"".join(file.read_bytes() for file in files)


def packed_pools(names: list[str], cache: Path) -> dict[str, bytes]:
    """Return each kind's versions as gzipped JSON. They are kept in `cache`."""
    folder = cache / fingerprint(sources())
    if not folder.exists():
        shutil.rmtree(cache, ignore_errors=True)
        folder.mkdir(parents=True)
    for name in names:
        if not (folder / name).exists():
            text = forms.as_json(draw_pool(name))
            (folder / name).write_bytes(gzip.compress(text.encode(), 6, mtime=0))
    return {name: (folder / name).read_bytes() for name in names}
