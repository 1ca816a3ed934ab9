"""Rate limits. Each is for one browser, since a whole hall may share an address."""

from dataclasses import dataclass, field

_FORGET_ABOVE = 10_000


@dataclass
class RateLimit:
    """Allows `burst` uses at once, and one more every `refill_ms` after that."""

    burst: int
    refill_ms: int
    _full_at: dict[str, int] = field(default_factory=dict)

    def allows(self, who: str, now: int) -> bool:
        return self._full_at.get(who, now) - now <= (self.burst - 1) * self.refill_ms

    def use(self, who: str, now: int) -> None:
        if len(self._full_at) > _FORGET_ABOVE:
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
        self._full_at[who] = max(self._full_at.get(who, now), now) + self.refill_ms
