"""Read a table of your own, however it was saved.

This part needs pandas and CleverCSV, which the extra `tables` installs.
"""

from coursekit.tables.reading import read_table
from coursekit.tables.target import split_target

__all__ = ["read_table", "split_target"]
