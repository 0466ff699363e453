"""A chapter's lab: one cell to change and run, with no verdict."""
