"""Exercises of the book as an assignment that nbgrader marks."""
