"""The files that people bring to Pit, and those that they take away.

- In: rules (`rules_files`, `presets`, `rules_form`), lesson plans (`lesson_files`, `lesson_fields`) and
  rosters (`roster`, `roster_columns`). They are read through `text`, `toml` and `sheets`.
- Out: `exports` lists the formats. Each is written from `results`, by `report`, `workbook`, `tables` or
  `gradebook`, with `csv_text` and `embedding`. `lesson_handouts` writes the students' page of rules.
- `bundled` finds the files that come with Pit.
"""
