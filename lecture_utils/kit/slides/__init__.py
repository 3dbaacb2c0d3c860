"""Presenting: a question and its picture on a projector, one stop at a time."""
