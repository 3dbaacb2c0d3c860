"""The lecture's methods on any table: numbers, notes and a picture, with no widgets."""
