"""The form in which a person chooses a table and an analysis."""
