"""The analyses: a table and some of its columns become a result, with a picture."""
