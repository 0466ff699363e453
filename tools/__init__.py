"""Commands for authors and instructors."""
