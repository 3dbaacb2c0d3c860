"""The machinery, which knows no lecture: it is handed demos and questions as arguments."""
