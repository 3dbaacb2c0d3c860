"""The only layer that knows about widgets and the notebook page."""
