"""The findings that are made in the same way for every game."""
