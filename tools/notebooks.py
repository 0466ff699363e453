"""Find the book's notebooks, run them, and put them in their committed form."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from traitlets.config import Config

ROOT = Path(__file__).resolve().parents[1]
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
ONE_THREAD = dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"], "1")
BETWEEN = " | "  # two sliders' positions, in a cell's metadata `printed`
WORKERS = min(4, os.cpu_count() or 1)


class NotebookFault(Exception):
    """Its message tells the notebook's author what to mend."""


def is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def all_notebooks(root: Path = ROOT) -> list[Path]:
    """Return the notebooks in the book's folders, also those not in _toc.yml."""
    found = [*root.glob("book/**/*.ipynb"), *root.glob("lectures/*.ipynb")]
    return sorted(path for path in found if not is_hidden(path.relative_to(root)))


def read(path: Path) -> nbformat.NotebookNode:
    try:
        notebook: nbformat.NotebookNode = nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise NotebookFault(
            f"{path} cannot be read as a notebook. Mend it, or move it away."
        ) from None
    return notebook


@contextmanager
def private_sockets(config: Config) -> Iterator[None]:
    """Let a kernel talk through files: no open port, and no race for one."""
    with TemporaryDirectory() as sockets:
        if os.name == "posix":
            config.KernelManager.update(transport="ipc", ip=f"{sockets}/kernel")
        yield


def execute(path: Path, **variables: str) -> nbformat.NotebookNode:
    """Run a notebook in a new kernel. One thread each, since several run at once."""
    client = NotebookClient(
        read(path),
        timeout=900,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(path.parent)}},
    )
    with private_sockets(client.config):
        return client.execute(env=os.environ | ONE_THREAD | variables)


def _metadata(tags: list[str]) -> dict[str, object]:
    """Fold in JupyterLab what the tags fold on the site, and name the fold."""
    metadata: dict[str, object] = {}
    if tags:
        metadata["tags"] = tags
    if "hide-cell" in tags:
        metadata["jupyter"] = {"outputs_hidden": True, "source_hidden": True}
    elif "imports" in tags:  # left open in JupyterLab, where the reader must run it
        metadata["mystnb"] = {
            "code_prompt_hide": "Hide the imports",
            "code_prompt_show": "Show the imports",
        }
    elif "hide-input" in tags:
        metadata["jupyter"] = {"source_hidden": True}
    if "solution" in tags and "hide-cell" in tags:
        metadata["mystnb"] = {
            "code_prompt_hide": "Hide the solution",
            "code_prompt_show": "Show the solution",
        }
    return metadata


def _keep_only_text(cell: nbformat.NotebookNode) -> None:
    for output in list(cell.get("outputs", [])):
        if "data" not in output:  # printed text, or an error
            continue
        if "text/plain" in output.data:
            output.data = {"text/plain": output.data["text/plain"]}
            output.metadata = {}
        else:
            cell.outputs.remove(output)


def tidy(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """Keep only what authors write, and text outputs: a rerun then changes no byte."""
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    notebook.nbformat_minor = 5
    for cell in notebook.cells:
        for part in [cell, *cell.get("outputs", [])]:
            # Real counts would all shift when a cell is inserted. Jupyter shows 0 as
            # "not run", whereas with no count at all nbval would compare nothing.
            if "execution_count" in part:
                part.execution_count = 0
        metadata = _metadata(list(cell.metadata.get("tags", [])))
        if "printed" in cell.metadata:
            metadata["printed"] = cell.metadata["printed"]
        cell.metadata = metadata
        _keep_only_text(cell)
    return notebook
