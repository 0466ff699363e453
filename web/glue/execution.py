"""Run the notebooks side by side before Sphinx reads them, and publish their frames."""

import hashlib
import re
import shutil
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from importlib.metadata import version
from pathlib import Path

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from nbclient.exceptions import CellExecutionError
from sphinx.errors import SphinxError
from sphinx.util import logging

import coursekit
from coursekit._base.site import FRAMES_VARIABLE
from coursekit.exercises.catalog import answer_file, answer_files
from tools.notebooks import WORKERS, all_notebooks, execute, read

logger = logging.getLogger(__name__)
FRAME = re.compile(r"_frames/[0-9a-f]{16}\.webp")
CHECK = re.compile(r"""\bcheck\(\s*["']([\w.]+)""")
DRAWN_WITH = ("numpy", "matplotlib", "pandas", "scikit-learn")


def kit_fingerprint():
    """Hash what every notebook's outputs depend on: the kit, but for the answers."""
    digest = hashlib.sha256(repr([version(name) for name in DRAWN_WITH]).encode())
    kit = Path(coursekit.__file__).parent
    for path in sorted(kit.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.relative_to(kit).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def answers_fingerprint(notebook):
    """Hash the files with the answers that one notebook checks."""
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    files = sorted({*map(answer_file, CHECK.findall(code))} & {*answer_files()})
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def choose_cache(app, config):
    """Give each state of the kit its own cache, so that no figure can be stale."""
    cache = Path(app.outdir).parent / "executed" / kit_fingerprint()
    for other in cache.parent.glob("*"):
        if other != cache:
            shutil.rmtree(other)
    (cache / "_frames").mkdir(parents=True, exist_ok=True)
    config.nb_execution_cache_path = str(cache)


def run(path, frames):
    start, answers = time.monotonic(), answers_fingerprint(read(path))
    try:
        notebook = execute(path, **{FRAMES_VARIABLE: str(frames)})
    except CellExecutionError as error:
        raise SphinxError(f"{path.name} failed:\n{error}") from None
    outputs = [out for cell in notebook.cells for out in cell.get("outputs", [])]
    if any("widget" in kind for out in outputs for kind in out.get("data", {})):
        raise SphinxError(f"{path.name} shows a widget, dead on the site. Use explore.")
    bundle = CacheBundleIn(notebook, str(path), data={"answers": answers})
    return bundle, time.monotonic() - start


def is_cached(cache, path):
    notebook = read(path)
    try:
        record = cache.match_cache_notebook(notebook)
    except KeyError:
        return False
    return record.data.get("answers") == answers_fingerprint(notebook)


def fill_cache(app):
    folder = Path(app.config.nb_execution_cache_path)
    cache = get_cache(folder)
    todo = [p for p in all_notebooks(Path(app.srcdir)) if not is_cached(cache, p)]
    logger.info(f"running {len(todo)} notebooks, {WORKERS} at a time")
    pool = ThreadPoolExecutor(WORKERS)
    try:
        jobs = [pool.submit(run, path, folder / "_frames") for path in todo]
        for done, job in enumerate(as_completed(jobs), 1):
            bundle, seconds = job.result()
            cache.cache_notebook_bundle(bundle, check_validity=False, overwrite=True)
            logger.info(
                f"[{done}/{len(todo)}] {Path(bundle.uri).name}: {seconds:.0f} s"
            )
    finally:
        pool.shutdown(cancel_futures=True)
    shutil.rmtree(Path(app.outdir) / "_frames", ignore_errors=True)


def publish_frames(app, pagename, template, context, doctree):
    """Copy the page's frames into the site, and make their addresses relative."""

    def publish(match):
        target = Path(app.outdir) / match[0]
        target.parent.mkdir(exist_ok=True)
        shutil.copyfile(Path(app.config.nb_execution_cache_path) / match[0], target)
        return context["pathto"](match[0], resource=True)

    if "body" in context:
        context["body"] = FRAME.sub(publish, context["body"])


def setup(app):
    # This is how Sphinx stores `-W --keep-going`: list all warnings, then fail.
    app.warningiserror, app.keep_going = False, True
    app.connect("config-inited", choose_cache)
    app.connect("builder-inited", fill_cache)
    # Reading every page again is quick, and a skipped page would hide its warnings.
    app.connect("env-get-outdated", lambda app, env, *changes: env.found_docs)
    app.connect("html-page-context", publish_frames)
