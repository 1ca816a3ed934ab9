"""A frozen copy of the first release's Figgie `counter` and `reader`, to measure against."""
