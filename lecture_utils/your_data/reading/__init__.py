"""A file becomes a grid of cells, and the grid a table, or else a question for the student."""
