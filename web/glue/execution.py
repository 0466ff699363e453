"""Run the notebooks side by side before Sphinx reads them, and publish their frames."""

import hashlib
import re
import shutil
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from importlib.metadata import version
from pathlib import Path
from typing import Any

from docutils import nodes
from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn, JupyterCacheAbstract
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

import coursekit
from coursekit._base.site import FRAMES_VARIABLE
from coursekit.exercises.catalog import answer_file, answer_files
from tools.contents import listed_notebooks
from tools.notebooks import WORKERS, execute, read

logger = logging.getLogger(__name__)
FRAME = re.compile(r"_frames/[0-9a-f]{16}\.webp")
CHECK = re.compile(r"""\bcheck\(\s*["']([\w.]+)""")
DRAWN_WITH = ("numpy", "matplotlib", "pandas", "scikit-learn")


def kit_fingerprint() -> str:
    """Hash what every notebook's outputs depend on: the kit, but for the answers."""
    versions = [version(name) for name in DRAWN_WITH]
    digest = hashlib.sha256(repr(versions).encode())
    kit = Path(coursekit.__file__).parent
    for path in sorted(kit.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.relative_to(kit).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def answers_fingerprint(notebook: NotebookNode) -> str:
    """Hash the files with the answers that one notebook checks."""
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    checked = {answer_file(number) for number in CHECK.findall(code)}
    files = sorted(checked.intersection(answer_files()))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def choose_cache(app: Sphinx, config: Config) -> None:
    """Give each state of the kit its own cache, so that no figure can be stale."""
    cache = Path(app.outdir).parent / "executed" / kit_fingerprint()
    for other in cache.parent.glob("*"):
        if other != cache:
            shutil.rmtree(other)
    (cache / "_frames").mkdir(parents=True, exist_ok=True)
    config.nb_execution_cache_path = str(cache)


def shows_a_widget(notebook: NotebookNode) -> bool:
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if any("widget" in kind for kind in output.get("data", {})):
                return True
    return False


def run(path: Path, frames: Path) -> tuple[CacheBundleIn, float]:
    """Run a notebook. Return what the cache keeps of it, and the seconds it took."""
    start = time.monotonic()
    answers = answers_fingerprint(read(path))
    try:
        notebook = execute(path, **{FRAMES_VARIABLE: str(frames)})
    except CellExecutionError as error:
        raise SphinxError(f"{path.name} failed:\n{error}") from None
    if shows_a_widget(notebook):
        raise SphinxError(f"{path.name} shows a widget, dead on the site. Use explore.")
    bundle = CacheBundleIn(notebook, str(path), data={"answers": answers})
    return bundle, time.monotonic() - start


def is_cached(cache: JupyterCacheAbstract, path: Path) -> bool:
    notebook = read(path)
    try:
        record = cache.match_cache_notebook(notebook)
    except KeyError:
        return False
    return record.data.get("answers") == answers_fingerprint(notebook)


def fill_cache(app: Sphinx) -> None:
    folder = Path(app.config.nb_execution_cache_path)
    cache = get_cache(folder)
    notebooks = listed_notebooks(Path(app.srcdir))
    todo = [path for path in notebooks if not is_cached(cache, path)]
    logger.info(f"running {len(todo)} notebooks, {WORKERS} at a time")
    pool = ThreadPoolExecutor(WORKERS)
    try:
        jobs = [pool.submit(run, path, folder / "_frames") for path in todo]
        for done, job in enumerate(as_completed(jobs), 1):
            bundle, seconds = job.result()
            cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)
            name = Path(bundle.uri).name
            logger.info(f"[{done}/{len(todo)}] {name}: {seconds:.0f} s")
    finally:
        pool.shutdown(cancel_futures=True)
    shutil.rmtree(Path(app.outdir) / "_frames", ignore_errors=True)


def every_page(app: Sphinx, env: BuildEnvironment, *changes: set[str]) -> set[str]:
    """Reading every page again is quick, and a skipped page would hide its warnings."""
    return env.found_docs


def publish_frames(
    app: Sphinx,
    pagename: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    """Copy the page's frames into the site, and make their addresses relative."""

    def publish(match: re.Match[str]) -> str:
        target = Path(app.outdir) / match[0]
        target.parent.mkdir(exist_ok=True)
        shutil.copyfile(Path(app.config.nb_execution_cache_path) / match[0], target)
        return context["pathto"](match[0], resource=True)

    if "body" in context:
        context["body"] = FRAME.sub(publish, context["body"])


def setup(app: Sphinx) -> ExtensionMetadata:
    # This is how Sphinx stores `-W --keep-going`: list all warnings, then fail.
    app.warningiserror = False
    app.keep_going = True
    app.connect("config-inited", choose_cache)
    app.connect("builder-inited", fill_cache)
    app.connect("env-get-outdated", every_page)
    app.connect("html-page-context", publish_frames)
    return {"parallel_read_safe": True}
