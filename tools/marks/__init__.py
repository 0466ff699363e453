"""Mark a class: the glue between a folder of hand-ins and nbgrader."""
