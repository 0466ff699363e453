"""Write the two cells with which a download installs the kit."""

import re
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from tools.wheel import extra_packages

USES_TABLES = re.compile(r"^(from|import) (pandas|sklearn|coursekit\.tables)\b", re.M)
# A kernel keeps the modules that it has imported, and JupyterLab finds a newly
# installed ipywidgets only when its page loads.
FIRST_STEP = """\
**Before you start,** run the next cell, and then restart the kernel \
(**Kernel → Restart Kernel**). After that, reload this page in your browser, so that \
the sliders can show. You need to do this only once on each computer. It needs Python \
3.11 or later.

In Colab, run the next cell and then restart the session \
(**Runtime → Restart session**). Do this each time that you connect to a new runtime.

The cell installs `coursekit`, the book's code, from [the book's site]({page}). Do not \
install it by its name, which belongs to an unrelated package. If the address does not \
answer, choose **Kit** in the site's download menu, save that file beside this \
notebook, and put its name in place of the address in both lines."""
INSTALL = """\
# After this cell, restart the kernel. In Colab, restart the session.
%pip install --quiet {needed}
# If you have installed the kit before, this brings it up to date.
%pip install --quiet --force-reinstall --no-deps "{wheel}\""""


def first_cells(
    notebook: NotebookNode, page: str, wheel: str, root: Path
) -> list[NotebookNode]:
    """`page` and `wheel` are addresses on the site, and `root` is the repository."""
    needed = [wheel]
    if any(USES_TABLES.search(cell.source) for cell in notebook.cells):
        needed += extra_packages("tables", root)
    quoted = " ".join(f'"{requirement}"' for requirement in needed)
    return [
        new_markdown_cell(FIRST_STEP.format(page=page), id="before-you-start"),
        new_code_cell(INSTALL.format(needed=quoted, wheel=wheel), id="install"),
    ]
