"""Read a table of your own, from a CSV file, an Excel workbook or pasted cells.

`read_table` needs the packages of the extra `tables`. The rest needs only NumPy.
"""

from coursekit.tables.pasted import read_pasted
from coursekit.tables.reading import read_table
from coursekit.tables.target import split_target

__all__ = ["read_pasted", "read_table", "split_target"]
