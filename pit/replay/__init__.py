"""The replay of a settled table, one action at a time. Each game's narrator is in the module of its name."""
