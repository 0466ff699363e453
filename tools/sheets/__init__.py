"""Pencil-and-paper problem sheets in many versions, with keys and an answer table."""
