"""The playground's Python side. It runs in the page, and is not part of the kit."""
