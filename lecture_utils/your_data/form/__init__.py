"""The notebook's form: a picker for the table, and a section for each analysis of it."""
