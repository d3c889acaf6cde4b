"""Finding quantities in text, in digits or in words."""

import re
from decimal import Decimal

from testbed.model.language import Language
from testbed.values.quantity import Quantity
from testbed.values.times import any_of

_DIGITS = (
    r"\d{1,3}(?:[,\u202f\u2009]\d{3}){1,5}(?:\.\d{1,6})?"
    r"|\d{1,3}(?: \d{3}){1,5}(?![\d,])|\d{1,15}(?:\.\d{1,6}|,\d\d?(?= ?%))?|\.\d{1,6}"
)


class FigurePatterns:
    """A language's patterns for numbers and their units, compiled."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._units = {_key(w): unit for unit, words in language.units.items() for w in words}
        self._bounds = {_key(w): bound for bound, words in language.bounds.items() for w in words}
        money = [w for unit, words in language.units.items() if unit.isupper() for w in words]
        symbols = any_of(word for word in money if not word.islower())
        small = any_of(language.numbers)
        large = any_of(word for word in language.scales if len(word) > 2)
        more = rf"(?:[ -](?:{large})(?: and(?= (?:{small})\b))?|[ -](?:{small}))"
        words = rf"(?:(?:{small})\b|a(?= (?:{large})\b))(?:{more}\b){{0,9}}"
        bound = rf"(?:(?<!\w)(?P<bound>{any_of(self._bounds)}) ?)?"
        self.quantity = re.compile(
            rf"{bound}(?P<minus>(?<![\w%)])(?<![\d%] )[-−](?=\S)|(?:{any_of(language.minus)}) )?"
            rf"(?:(?<![a-z])(?P<symbol>{symbols}) ?|(?<![\w.,#:/])(?<![a-z]-))"
            rf"(?:(?P<digits>{_DIGITS})|(?P<words>{words}))"
            rf"(?: ?(?P<scale>{any_of(language.scales)})\b)?"
            rf"(?:[ -]?(?P<unit>{any_of(self._units)})(?![\w]))?(?![\w]|[:.,]\d)",
            re.IGNORECASE,
        )
        self.fraction = re.compile(
            rf"{bound}\b(?P<fraction>{any_of(language.fractions)})\b(?![ -]?(?:an? |year|hour))",
            re.IGNORECASE,
        )
        count = rf"\d{{1,3}}|(?:{small})(?:-(?:{small}))?"
        self.ratios = [
            re.compile(
                rf"{bound}(?<![\w.,])"
                + ratio.replace("<part>", f"(?P<part>{small})").replace(
                    "<whole>", f"(?P<whole>{count})"
                )
                + r"(?![\w%]|[.,]\d)",
                re.IGNORECASE,
            )
            for ratio in language.ratios
        ]

    def read_quantity(self, match: re.Match[str]) -> Quantity | None:
        unit = self._units.get(_key(match["symbol"] or match["unit"] or ""), "")
        if digits := match["digits"]:
            plain = re.sub(r"[,\s]", "", re.sub(r",(?=\d\d?$)", ".", digits))
            amount = Decimal(plain)
            step = Decimal(10) ** -len(plain.partition(".")[2])
        else:
            amount, step = self._count(match["words"]), Decimal(1)
            if amount == 1 and not unit:
                return None  # far more often a pronoun than a figure
        scale = self._language.scales.get(_key(match["scale"] or ""), Decimal(1))
        sign = -1 if match["minus"] else 1
        return Quantity(sign * amount * scale, unit, step * scale, self._bound(match))

    def read_fraction(self, match: re.Match[str]) -> Quantity:
        share = self._language.fractions[_key(match["fraction"])]
        return Quantity(share, "percent", bound=self._bound(match), loose=True)

    def read_ratio(self, match: re.Match[str]) -> Quantity | None:
        part, whole = self._count(match["part"]), self._count(match["whole"])
        if not 0 < part < whole:
            return None
        return Quantity(100 * part / whole, "percent", bound=self._bound(match), loose=True)

    def _bound(self, match: re.Match[str]) -> str:
        return self._bounds.get(_key(match["bound"] or ""), "")

    def _count(self, words: str) -> Decimal:
        if words.isdigit():
            return Decimal(words)
        total = current = Decimal(0)
        for word in _key(words).split():
            if scale := self._language.scales.get(word):
                current = (current or 1) * scale
                if scale >= 1000:
                    total, current = total + current, Decimal(0)
            else:
                current += self._language.numbers.get(word, 0)
        return total + current


def _key(words: str) -> str:
    return words.casefold().replace("-", " ")
