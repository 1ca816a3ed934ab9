"""The files that people bring to Pit, and those that they take away. `bundled` finds Pit's own."""
