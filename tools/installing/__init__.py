"""The files with which a student installs the kit and opens a notebook."""

from tools.templating import templates_beside
from tools.wheel import build_wheel, extra_packages


def kit_files(extras: bool, answers: bool = True) -> dict[str, bytes]:
    """Return the wheel, and a requirements.txt that installs it with JupyterLab."""
    name, wheel = build_wheel(answers=answers)
    needed = [f"./{name}", *extra_packages("lab")]
    if extras:
        needed += extra_packages("tables")
    requirements = "\n".join(needed) + "\n"
    return {name: wheel, "requirements.txt": requirements.encode("utf-8")}


def instructions(notebook: str) -> dict[str, bytes]:
    """Return a README that says how to install `kit_files` and open a notebook."""
    template = templates_beside(__file__).get_template("README.md.jinja")
    return {"README.md": template.render(notebook=notebook).encode("utf-8")}
