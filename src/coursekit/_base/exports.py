"""List a package's exports from its imports, so that each is named only once."""

from types import ModuleType
from typing import Any


def public_names(namespace: dict[str, Any]) -> list[str]:
    """Return what a package's `__init__` has imported for its users."""
    return [
        name
        for name, value in namespace.items()
        if not (
            name[0] == "_" or isinstance(value, ModuleType) or value is public_names
        )
    ]
