"""The rules of the games, with no server, database or clock in them."""

from pit.core.commands import Refusal
from pit.games.table import Table

__all__ = ["Refusal", "Table"]
