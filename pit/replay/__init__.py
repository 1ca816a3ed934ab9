"""A settled table, retold one action at a time. Each game's `NARRATOR` is in the module named after it."""
