"""What was spent on a language model."""

from pydantic import AliasChoices, Field

from testbed.model.world import Stored


class Usage(Stored):
    calls: int = Field(default=0, validation_alias=AliasChoices("calls", "requests"))
    cached: int = 0
    """Replies that came from the cache, and cost nothing."""
    input_tokens: int = Field(
        default=0, validation_alias=AliasChoices("input_tokens", "prompt_tokens")
    )
    output_tokens: int = Field(
        default=0, validation_alias=AliasChoices("output_tokens", "completion_tokens")
    )
    cost: float | None = Field(default=None, allow_inf_nan=False)
    """In whatever currency the agent reports."""

    def __add__(self, other: "Usage") -> "Usage":
        pairs = {name: (mine, getattr(other, name)) for name, mine in self}
        return Usage(
            **{name: sum(filter(None, two)) for name, two in pairs.items() if two != (None, None)}
        )
