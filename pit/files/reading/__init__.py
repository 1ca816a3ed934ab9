"""Text, TOML and spreadsheets as people save them. Whatever cannot be read raises `text.FileError`."""
