"""The rules of the games, with no server, database or clock in them."""
