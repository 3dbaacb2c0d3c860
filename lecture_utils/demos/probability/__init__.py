"""Probability Basics: notebooks 01 and 02."""
