"""The only SQL: one SQLite file that holds every class's log."""

from pit.store.database import StoreError
from pit.store.store import ClassSummary, Store

__all__ = ["ClassSummary", "Store", "StoreError"]
