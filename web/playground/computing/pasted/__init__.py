"""Read the cells that a reader pastes, and show how they were read."""
