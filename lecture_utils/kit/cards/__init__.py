"""The card in which a student answers a question."""
