"""The exercises on the site: the editor, the verdict and the saved answers."""
