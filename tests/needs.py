"""What a test does when the machine lacks something that it needs."""

import os

import pytest


def unavailable(advice):
    """Skip the test, but fail it under CI, which must install everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
