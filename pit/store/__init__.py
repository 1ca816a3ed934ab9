"""The only SQL: one SQLite file that holds every class's log.

`store` has the logs, and an attribute for each other subject, such as `courses` or `receipts`, in the
module of that name. `database` opens the file, `schema` migrates it, `integrity` checks it, and `scrubbing`
rids it of what `erasures` has deleted.
"""

from pit.store.database import StoreError
from pit.store.store import ClassGone, ClassSummary, Store

__all__ = ["ClassGone", "ClassSummary", "Store", "StoreError"]
