"""Showing and saving outputs, and every use of another library's private parts."""
