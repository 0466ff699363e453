"""What an assignment's hidden tests run. Each assignment keeps its own copy.

A student's code runs in one process, which has no answers. The answers are in another,
the judge's, which runs none of that code. Only data passes between the two.

The copy is imported as `marker`, so imports within this package are relative.
"""
