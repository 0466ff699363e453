"""The exercises on the site: the verdict, and how far a reader has come."""
