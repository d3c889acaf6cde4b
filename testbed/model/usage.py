"""What was spent on a language model."""

from testbed.model.world import Stored


class Usage(Stored):
    calls: int = 0
    cached: int = 0
    """Replies that came from the cache, and cost nothing."""
    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})
