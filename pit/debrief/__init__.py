"""A class's finished hands, pooled into luck, standings, recaps and slides in the same way for any game."""
