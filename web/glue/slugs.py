"""The name by which a link finds a heading. _config.yml gives this function to MyST."""


def jupyter_slug(heading: str) -> str:
    """Name a heading as JupyterLab does, so that one link works in both places."""
    return heading.replace(" ", "-")
