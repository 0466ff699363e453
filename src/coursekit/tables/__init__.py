"""Read a table of your own, however it was saved.

This part needs pandas and CleverCSV, which the extra `tables` installs.
"""

from coursekit._base.exports import public_names

from .reading import read_table as read_table
from .target import split_target as split_target

__all__ = public_names(globals())
