"""The playground: its page, its scripts, and in `computing` its Python."""
