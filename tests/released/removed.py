"""Released names that went or moved on purpose. CHANGELOG.md says what to use."""

REMOVED = {
    "coursekit.tables.check_table",
    "coursekit.tables.holds_classes",
    "coursekit.tables.why_left_out",
}

MOVED = {
    "coursekit.neighbors.lsh.build_tables": "coursekit.neighbors.build_tables",
    "coursekit.neighbors.lsh.candidates": "coursekit.neighbors.candidates",
    "coursekit.neighbors.lsh.lsh_search": "coursekit.neighbors.lsh_search",
    "coursekit.neighbors.weighting.gaussian": "coursekit.neighbors.gaussian_weights",
    "coursekit.networks.training.batches": "coursekit.networks.batches",
    "coursekit.networks.training.descend": "coursekit.networks.descend",
}
