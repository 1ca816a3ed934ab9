"""Numbers as the debrief writes them."""


def number(value: float, places: int) -> str:
    return f"{value:z,.{places}f}".replace("-", "−")


def count(how_many: int, noun: str) -> str:
    return f"{how_many:,} {noun}{'' if how_many == 1 else 's'}"
