"""The site: Sphinx's glue, and a folder for each feature. See README.md here."""
