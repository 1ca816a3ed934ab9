"""Bots: a seat's view in, an ordinary command out."""

from pit.bots.bot import Bot, Sight

__all__ = ["Bot", "Sight"]
