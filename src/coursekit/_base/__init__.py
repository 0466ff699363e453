"""What the parts of the kit share: input checks, limits, types and the estimator."""
