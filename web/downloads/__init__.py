"""The kit's wheel, and each notebook in a form that runs far from the book."""
