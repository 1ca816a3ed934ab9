"""A class list from Canvas, Moodle or anyone's own spreadsheet."""
