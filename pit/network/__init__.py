"""The addresses at which phones reach Pit, and the way that each visitor came."""
