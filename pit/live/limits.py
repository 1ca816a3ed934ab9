"""Rate limits."""

from dataclasses import dataclass, field

_FORGET_ABOVE = 10_000


@dataclass
class RateLimit:
    """Allows `burst` uses at once, and one more every `refill_ms` after that."""

    burst: int
    refill_ms: int
    _full_at: dict[str, int] = field(default_factory=dict)
    _forget_above: int = _FORGET_ABOVE

    def allows(self, who: str, now: int) -> bool:
        return self._full_at.get(who, now) - now <= (self.burst - 1) * self.refill_ms

    def use(self, who: str, now: int) -> None:
        if len(self._full_at) > self._forget_above:
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
            self._forget_above = max(_FORGET_ABOVE, 2 * len(self._full_at))
        self._full_at[who] = max(self._full_at.get(who, now), now) + self.refill_ms

    def take(self, who: str, now: int) -> bool:
        """Use one, if one is allowed."""
        if allowed := self.allows(who, now):
            self.use(who, now)
        return allowed
