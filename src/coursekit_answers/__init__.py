"""Each exercise's reference, cases and slips: a module for each chapter or self-test.

`coursekit.exercises` finds them by the exercise's number.
"""
