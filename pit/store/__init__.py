"""The only SQL: one SQLite file that holds every class's log."""

from pit.store.database import StoreError
from pit.store.store import ClassGone, ClassSummary, Store

__all__ = ["ClassGone", "ClassSummary", "Store", "StoreError"]
