"""Find the repository, and from it the launch buttons and the site's address."""

import os
import re
import shutil
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.typing import ExtensionMetadata

from web.glue import programs

# What Jupyter Book fills in when _config.yml names no repository.
PLACEHOLDER = "https://github.com/executablebooks/jupyter-book"
SERVED_HERE = "http://127.0.0.1:8000/"  # by `make serve`
# Colab opens notebooks only from GitHub, so the workflow puts the downloads here.
COLAB_BRANCH = "colab-notebooks"


def github_remote(folder: Path) -> str | None:
    """Return "owner/name", if the remote `origin` is on GitHub."""
    if not shutil.which("git"):
        return None
    remote = programs.run(["git", "remote", "get-url", "origin"], folder).stdout.strip()
    # Only the owner and name are kept: a remote's address may hold a password.
    match = re.search(r"[/@]github\.com[:/]([\w.-]+/[\w.-]+?)(\.git)?/?$", remote)
    return match[1] if match else None


def find_repository(options: dict[str, Any], folder: Path) -> tuple[str, str] | None:
    """Return (url, branch) from _config.yml, GitHub Actions or git; or None."""
    if options.get("repository_url") not in (None, "", PLACEHOLDER):
        return options["repository_url"], options["repository_branch"]
    name = os.environ.get("GITHUB_REPOSITORY") or github_remote(folder)
    # GitHub and Binder both read HEAD as the default branch, whatever its name.
    return (f"https://github.com/{name}", "HEAD") if name else None


def on_github(url: str) -> tuple[str, str] | None:
    """Return a repository's owner and name, or None if it is elsewhere."""
    match = re.fullmatch(r"https://github\.com/([^/]+)/([^/]+?)(\.git)?/?", url)
    return (match[1], match[2]) if match else None


def site_address(given: str, repository: str) -> str:
    """Return the address in _config.yml, on GitHub Pages, or on this computer."""
    if given:
        return f"{given.rstrip('/')}/"
    found = on_github(repository)
    if not found:
        return SERVED_HERE
    owner, name = found
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def configure(app: Sphinx, config: Config) -> None:
    options = config.html_theme_options
    found = find_repository(options, Path(app.srcdir))
    if found:
        url, branch = found
        options["repository_url"] = url
        options["repository_branch"] = branch
        options["use_repository_button"] = True
        options["launch_buttons"]["binderhub_url"] = "https://mybinder.org"
        if on_github(url):
            options["launch_buttons"]["colab_url"] = "https://colab.research.google.com"
    else:
        options["repository_url"] = ""
        options["launch_buttons"] = {}
    config.site_address = site_address(config.html_baseurl, options["repository_url"])


def point_colab_at_downloads(
    app: Sphinx,
    pagename: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    """The theme links to the source, which installs no kit and shows its solutions."""
    for group in context["header_buttons"]:
        for button in group.get("buttons", []):
            if button["text"] == "Colab":
                repository = button["url"].partition("/blob/")[0]
                button["url"] = f"{repository}/blob/{COLAB_BRANCH}/{pagename}.ipynb"


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_config_value("site_address", "", "html")
    app.connect("config-inited", configure, priority=100)
    app.connect("html-page-context", point_colab_at_downloads, priority=600)
    return {"parallel_read_safe": True}
