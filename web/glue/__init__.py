"""What makes Sphinx build this book: running its notebooks, and its pages' frame."""
