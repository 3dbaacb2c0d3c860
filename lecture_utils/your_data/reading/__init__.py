"""A file becomes a grid of cells, and the grid becomes named columns of numbers or text."""
