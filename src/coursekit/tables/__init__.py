"""Read a table of your own, from a CSV file or an Excel workbook.

This part needs the packages of the extra `tables`.
"""

from coursekit.tables.reading import read_table
from coursekit.tables.target import split_target

__all__ = ["read_table", "split_target"]
