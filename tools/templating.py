"""Fill in the Jinja2 templates that lie beside a module."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape


def templates_beside(module_file: str) -> Environment:
    """Return the templates in the module's `templates` folder. HTML is escaped."""
    return Environment(
        loader=FileSystemLoader(Path(module_file).with_name("templates"), "utf-8"),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
