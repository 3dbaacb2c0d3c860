"""Estimation Methods: notebooks 03 and 04."""
