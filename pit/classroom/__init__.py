"""A class: its students, tables, hands and banks. Like the games, it has no server, database or clock."""
