import json

import pytest

from coursekit._base.pictures import screen


@pytest.fixture
def drawn():
    """Call a drawing function, and return its one picture as the page would get it."""

    def call(function, *arguments, **options):
        pictures = []
        token = screen.set(pictures.append)
        try:
            assert function(*arguments, **options) is None
        finally:
            screen.reset(token)
        [picture] = pictures
        return json.loads(json.dumps(picture, allow_nan=False))

    return call
