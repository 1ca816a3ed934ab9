"""Bots: a seat's view in, an ordinary command out."""
