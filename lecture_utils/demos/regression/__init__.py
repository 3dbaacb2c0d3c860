"""Linear Regression: notebooks 05 and 06."""
