"""Python in the page, which the exercises and the playground share."""
