"""Optimization: notebook 07."""
