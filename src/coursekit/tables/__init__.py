"""Read a table of your own, however it was saved.

This part needs pandas and CleverCSV, which the extra `tables` installs.
"""

from coursekit._base.exports import public_names

from .frames import check_table as check_table
from .frames import holds_classes as holds_classes
from .frames import why_left_out as why_left_out
from .reading import read_table as read_table
from .target import split_target as split_target

__all__ = public_names(globals())
