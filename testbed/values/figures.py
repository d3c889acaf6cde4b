"""Finding quantities in text, in digits or in words."""

import re
from dataclasses import replace
from decimal import Decimal

from testbed.model.language import Language
from testbed.values import myriads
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
        bounds = (*language.bounds.items(), *language.bounds_after.items())
        self._bounds = {_key(word): bound for bound, words in bounds for word in words}
        money = [w for unit, words in language.units.items() if unit.isupper() for w in words]
        # A currency in letters that have no case is a word, which stands after the number.
        symbols = any_of(w for w in money if w.isupper() or not w.isalpha())
        small, scales = any_of(language.numbers), any_of(language.scales)
        large = any_of(word for word in language.scales if len(word) > 2)
        more = rf"(?:[ -](?:{large})(?: and(?= (?:{small})\b))?|[ -](?:{small}))"
        words = rf"(?<!\w)(?:(?:{small})\b|a(?= (?:{large})\b))(?:{more}\b){{0,9}}"
        if language.counters:  # such a language joins its number words, and uses none alone
            counted = any_of([*self._units, *language.counters])
            words = rf"(?<!\w)(?:{small}){{1,2}}(?= (?:{counted}))"
        self._numbering = re.compile(language.numbering or "(?!)")
        self._word = re.compile(any_of([*language.numbers, *language.scales]))
        before, after = (
            any_of(word for words in side.values() for word in words)
            for side in (language.bounds, language.bounds_after)
        )
        bound, letter = rf"(?:(?<!\w)(?P<bound>{before}) ?)?", language.letter
        trailing = rf"(?:(?= ?(?P<after>{after}))|)"
        units = any_of([*self._units, *language.counters])
        # Where endings are joined on, a unit after a space could be the start of any other word.
        alone = rf"(?={any_of(money)}|(?:{units})(?:(?x:{language.endings})|{after}|\w)?(?!\w))"
        gap = rf"(?:[ -]{alone if language.endings else ''})?"
        grouped = (
            myriads.pattern(language.myriads, any_of(language.counters), any_of(money))
            if language.myriads
            else "(?!)"
        )
        self.quantity = re.compile(
            rf"{bound}(?P<minus>(?<![\w%)])(?<![\d%] )[-−](?=\S)|(?:{any_of(language.minus)}) )?"
            rf"(?:(?<![a-z])(?P<symbol>{symbols}) ?|(?<!{letter})(?<![.,#:/])(?<![a-z]-))"
            rf"(?!'?000\b)(?:(?P<grouped>{grouped})|(?P<digits>{_DIGITS})"
            rf"|(?P<words>{words})(?: point (?P<tenths>{small}))?)"
            rf"(?:[ -]?(?P<part>{any_of(language.parts)}))?(?: ?(?P<scale>{scales})\b)?"
            rf"(?:{gap}(?P<unit>{units})(?!{letter}|'[a-z]))?(?!{letter}|[:.,]\d){trailing}",
            re.IGNORECASE,
        )
        idioms, fractions = any_of(language.idioms), any_of(language.fractions)
        self.idiom = re.compile(rf"{bound}\b(?P<idiom>{idioms})(?!{letter}){trailing}", re.I)
        self.fraction = re.compile(
            rf"{bound}(?<!and )(?<!after )(?<!within )\b(?P<fraction>{fractions})(?!{letter})"
            rf"(?![ -]?(?:an? |year|hour|{large})){trailing}",
            re.IGNORECASE,
        )
        joined = "".join({word[-1] for word in language.scales if not word.isascii()})
        noted = any_of(w for w in self._units if len(w) > 1 or not w.islower())
        self._note_units = re.compile(
            rf"(?<![^\W\d_{joined}])(?:{noted})(?:(?![^\W\d_])|(?=(?:{scales})\b))", re.IGNORECASE
        )
        self._note_scales = re.compile(rf"(?<![a-z\d,])(?:(?P<word>{scales})s?|'?000s?)\b", re.I)
        count = rf"\d{{1,3}}|(?:{small})(?:-(?:{small}))?"
        self.ratios = [
            re.compile(
                rf"{bound}(?<![\w.,])"
                + ratio.replace("<part>", f"(?P<part>{small})")
                .replace("<digits>", r"(?P<part>\d{1,3})")
                .replace("<whole>", f"(?P<whole>(?:a |one )?hundred|{count})")
                + rf"(?!{letter}|%|[.,]\d){trailing}",
                re.IGNORECASE,
            )
            for ratio in language.ratios
        ]

    def read_quantity(self, match: re.Match[str]) -> Quantity | None:
        unit = self._units.get(_key(match["symbol"] or match["unit"] or ""), "")
        sign = -1 if match["minus"] else 1
        if match["grouped"] and self._language.myriads:
            amount, step = myriads.read(match["grouped"], self._language.myriads)
            return Quantity(sign * amount, unit, step, self._bound(match))
        if digits := match["digits"]:
            plain = re.sub(r"[,\s]", "", re.sub(r",(?=\d\d?$)", ".", digits))
            amount = Decimal(plain)
        else:
            amount = self._count(match["words"])
            amount += self._count(match["tenths"]) / 10 if match["tenths"] else 0
        amount += self._language.parts.get(_key(match["part"] or ""), 0)
        counters = self._language.counters
        if not digits and amount == 1 and (counters or not (unit or match["scale"])):
            return None  # far more often a pronoun or an article than a figure
        if (
            counters
            and not match["unit"]
            and (not digits or self._numbering.match(match.string, match.start()))
        ):
            return None  # part of a name, as in 2공장
        step = Decimal(10) ** min(0, int(amount.as_tuple().exponent))
        scale = self._language.scales.get(_key(match["scale"] or ""), Decimal(1))
        if not unit and match["scale"] == "m" and match.string[match.start("scale") - 1] == " ":
            scale = Decimal(1)  # "12 m" is a length, where "12m" and "$12 m" are millions
        return Quantity(sign * amount * scale, unit, step * scale, self._bound(match))

    def read_idiom(self, match: re.Match[str]) -> Quantity:
        amount, _, unit = self._language.idioms[_key(match["idiom"])].partition(" ")
        return Quantity(Decimal(amount), unit, bound=self._bound(match))

    def read_fraction(self, match: re.Match[str]) -> Quantity:
        share = self._language.fractions[_key(match["fraction"])]
        return Quantity(share, "percent", bound=self._bound(match), loose=True)

    def read_ratio(self, match: re.Match[str]) -> Quantity | None:
        part, whole = self._count(match["part"]), self._count(match["whole"])
        if not 0 < part < whole:
            return None
        return Quantity(100 * part / whole, "percent", bound=self._bound(match), loose=whole < 100)

    def with_note(self, bare: Quantity, note: str) -> Quantity:
        """A bare number under a note on its unit, such as "USD millions" or "£000"."""
        unit = self._note_units.search(note)
        scale = self._note_scales.search(self._note_units.sub(" ", note))
        factor = self._language.scales.get(_key(scale["word"] or ""), 1000) if scale else 1
        named = self._units[_key(unit[0])] if unit else ""
        return replace(bare, amount=bare.amount * factor, step=bare.step * factor, unit=named)

    def _bound(self, match: re.Match[str]) -> str:
        return self._bounds.get(_key(match["after"] or match["bound"] or ""), "")

    def _count(self, words: str) -> Decimal:
        if words.isdigit():
            return Decimal(words)
        total = current = Decimal(0)
        for word in (
            self._word.findall(_key(words)) if self._language.counters else _key(words).split()
        ):
            if scale := self._language.scales.get(word):
                current = (current or 1) * scale
                if scale >= 1000:
                    total, current = total + current, Decimal(0)
            else:
                current += self._language.numbers.get(word, 0)
        return total + current


def _key(words: str) -> str:
    return words.casefold().replace("-", " ")
