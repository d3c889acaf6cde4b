"""The base of every model that people write by hand."""

import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from testbed.model.errors import suggest

Place = tuple[str | int, ...]


def fault(message: str, *place: str | int) -> PydanticCustomError:
    """A validation error that points at `place`, below the value being checked."""
    return PydanticCustomError("fault", "{message}", {"message": message, "place": place})


class Form(BaseModel):
    """Keys may be in any letter case, an empty value counts as absent, and unknown keys fail."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in given:
            if key.casefold() not in known:
                raise fault(f"unknown key '{key}'. {suggest(key, known)}", key)
        return {key.casefold(): value for key, value in given.items() if value is not None}


def _one_line(text: str) -> str:
    """Text as every file format can hold it: composed, without control characters or breaks."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
    line = "".join(c for c in kept if c not in "\u00ad\u200b\ufeff\ufffe\uffff").strip()
    if not line:
        raise fault("this is empty.")
    return line


AnyCase = BeforeValidator(lambda word: word.strip().casefold() if isinstance(word, str) else word)
Text = Annotated[str, Field(max_length=2000), AfterValidator(_one_line)]
Name = Annotated[str, Field(max_length=120), AfterValidator(_one_line)]
Id = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=80)]
