"""The box in which a reader writes and runs code: an exercise's, or a lab's."""
