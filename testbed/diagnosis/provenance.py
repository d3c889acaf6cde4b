"""Which figures and identifiers a trace holds, and at which steps."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

from testbed.diagnosis.transcript import IMPLIED, Role, Transcript

_TOKEN = re.compile(r"(?<![\w@])[\w@]*\d(?:\w|[.,@-](?=\w))*")
_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?")
_WITH_UNIT = re.compile(rf"({_NUMBER.pattern})-?[a-z]{{1,8}}(?:-[a-z]+)*")
_ESCAPE = re.compile(r"\\(?:[nrt]|u[0-9a-f]{4})")
_NOT_PROSE = re.compile(
    r"```.*?```|https?://\S+|\[[^\]\n]{1,80}\]|^\W*\d+[.)] ", re.DOTALL | re.MULTILINE
)
_SUFFIXES = {"k": 1e3, "m": 1e6, "b": 1e9}
_SCALES = (1, 1e2, 1e-2, 1e3, 1e-3, 1e6, 1e-6, 1e9, 1e-9)
_FIELD = re.compile(r'"(\w+)": ?"?\$?(-?\d+(?:\.\d+)?)\b')
_RECENT, _AT_HAND, _LONGEST_RUN, _LONGEST_TOKEN = 60, 12, 12, 60


@dataclass(frozen=True, slots=True)
class Value:
    text: str
    key: str
    number: float | None


def values(text: str) -> Iterator[Value]:
    """The figures and identifiers in prose that are too particular to be there by chance."""
    for token in _TOKEN.findall(_NOT_PROSE.sub(" ", text)):
        key = _key(token.casefold())
        number = _number(key)
        year = number is not None and 1900 <= number <= 2100 and token.isdigit()
        if len(key) >= (5 if number is None else 3) and not year and key.strip("0") != "1":
            yield Value(token, key, number)


class Provenance:
    def __init__(self, transcript: Transcript) -> None:
        self._steps: dict[str, list[tuple[int, Role]]] = defaultdict(list)
        self._numbers: list[tuple[int, float]] = []
        heard: list[tuple[int, Role, str]] = [(0, "user", transcript.brief + str(transcript.tools))]
        heard += [(one.result_step, "tool", one.result) for one in transcript.calls if one.result]
        for step in transcript.steps:
            own = " ".join([step.text, step.reasoning, *(call.signature for call in step.calls)])
            heard.append((step.number, "user" if step.role == "system" else step.role, own))
        for at, role, text in sorted(heard, key=lambda one: one[0]):
            for key in sorted(_keys(text)):
                self._steps[key].append((at, role))
                if role != "agent" and (number := _number(key)) is not None:
                    self._numbers.append((at, number))
        for call in transcript.calls:
            self._numbers += [(call.result_step, total) for total in _totals(call.result or "")]
        self._numbers.sort(key=lambda one: one[0])
        made = (call for call in transcript.calls if call.succeeded and call.name != IMPLIED)
        self._own = {
            key: call.step for call in reversed(list(made)) for key in _keys(call.signature)
        }
        self._first_given = {number: step for step, number in reversed(self._numbers)}
        self._sorted = sorted(self._first_given)

    def steps(self, value: Value) -> list[tuple[int, Role]]:
        return self._steps.get(value.key, [])

    def given(self, value: Value, step: int) -> bool:
        """Whether the user or a tool had given it by this step, or what it is a rounding of."""
        if any(role != "agent" and at <= step for at, role in self.steps(value)[:50]):
            return True
        if value.number is None:
            parts = [
                one
                for one in re.split(r"[-_.,@]|^[a-z]{1,3}(?=\d{5})", value.key)
                if any(map(str.isdigit, one))
            ]
            return parts != [value.key] and all(self._mentions(part, step) for part in parts)
        half = _half(value)
        for scale in _SCALES:
            start = bisect_left(self._sorted, (value.number - half) * scale)
            near = (
                one
                for one in self._sorted[start : start + 20]
                if one <= (value.number + half) * scale
            )
            if any(self._first_given[one] <= step for one in near):
                return True
        return False

    def derived(self, value: Value, text: str, step: int) -> bool:
        """Whether it is a sum, difference, product or ratio of figures that were at hand."""
        if self._own.get(value.key, step) < step:
            return True  # it tells of a name or a setting that it chose itself, in a call
        if value.number is None:
            return False
        own = [
            n
            for one in _TOKEN.findall(text)
            if (n := _number(_key(one.casefold()))) and n != value.number
        ]
        end = bisect_left(self._numbers, (step + 1,))
        pool = {*own[:_RECENT], *(n for _, n in self._numbers[max(0, end - _AT_HAND) : end] if n)}
        places = len(value.key.partition(".")[2])
        for other in (abs(value.number + sign * one) for one in own[:_RECENT] for sign in (1, -1)):
            if places and self._first_given.get(round(other, places), step + 1) <= step:
                return True
        results = {
            r
            for a in pool
            for b in pool
            for r in (a + b, a - b, a * b, a / b, 100 * a / b, 100 * abs(a - b) / b)
        }
        for run in (own, [n for n in own if n % 1]):  # amounts are often listed between counts
            for start in range(min(len(run), _RECENT)):
                results.update(accumulate(run[start : start + _LONGEST_RUN]))
        scale = _SUFFIXES.get(value.text[-1].casefold(), 1)
        return any(abs(one / scale - value.number) <= 1.02 * _half(value) for one in results)

    def _mentions(self, part: str, step: int) -> bool:
        return any(
            role != "agent" and at <= step for at, role in self._steps.get(_key(part), ())[:50]
        )


def _half(value: Value) -> float:
    """How far from it a number can be, and still round to it."""
    digits = value.key.partition(".")[2]
    return 0.5 * 10.0 ** (-len(digits) if digits else len(value.key) - len(value.key.rstrip("0")))


def _totals(result: str) -> list[float]:
    """The sum and the mean of each field that a result has several of."""
    fields = defaultdict(list)
    for name, number in _FIELD.findall(result):
        fields[name].append(float(number))
    return [one for some in fields.values() if len(some) > 1 for one in (sum(some), fmean(some))]


def _keys(text: str) -> set[str]:
    """Each token, and each of its parts, so that a date or a list can be quoted in pieces."""
    tokens = set(_TOKEN.findall(_ESCAPE.sub(" ", text.casefold())))
    parts = {
        part
        for token in tokens
        if not token.isdigit()
        for part in re.split(r"[-_,@]|(?<=[a-z])(?=\d)", token)
    }
    return {_key(token) for token in tokens | parts if token}


def _key(token: str) -> str:
    """One spelling for a number, without its unit."""
    token = token[:_LONGEST_TOKEN]
    if token.isdigit():
        return token.lstrip("0") or "0"
    bare = found[1] if (found := _WITH_UNIT.fullmatch(token)) else token
    if not _NUMBER.fullmatch(bare):
        return token
    bare = bare.replace(",", "")
    return bare.rstrip("0").rstrip(".") if "." in bare else bare


def _number(key: str) -> float | None:
    if key[:1].isdigit() and key.replace(".", "", 1).isdigit():
        with suppress(ValueError):
            return float(key)
    return None
