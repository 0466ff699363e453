"""Nearest neighbors and neural networks in plain NumPy.

The algorithms are in `coursekit.neighbors` and `coursekit.networks`; data is in
`coursekit.datasets`, splits and scaling in `coursekit.evaluation`, pictures of your own
results in `coursekit.draw`, and the book's sliders, plots and exercise checks in
`coursekit.notebook`.
"""
