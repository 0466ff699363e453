"""Documented names that were removed on purpose. CHANGELOG.md says what to use."""

REMOVED = {
    "coursekit.tables.check_table",
    "coursekit.tables.holds_classes",
    "coursekit.tables.why_left_out",
}
