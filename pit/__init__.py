"""Pit turns a classroom into a trading pit. `docs/architecture.md` is the map of this package."""
