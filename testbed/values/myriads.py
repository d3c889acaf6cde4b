"""Numbers that are built in groups of four places: 3억 2천만, 3.2억, 320백만, 삼억 이천만."""

import re
from decimal import Decimal

from testbed.model.language import Myriads

_DIGITS = r"\d{1,3}(?:,\d{3}){1,4}|\d{1,12}(?:\.\d{1,6})?"


def pattern(myriads: Myriads, counter: str, money: str) -> str:
    """Words alone are a number only before `money`, since they also spell other things."""
    words = "".join(myriads.digits)
    number, scales = rf"(?:{_DIGITS}|[{words}])", "".join((*myriads.places, *myriads.groups))
    places = "".join(rf"(?:{number}?{place} ?)?" for place in myriads.places)
    groups = "".join(rf"(?:{places}{number}? ?{group} ?)?" for group in myriads.groups)
    ones = rf"(?:\d,\d{{3}}|\d{{1,4}})(?= ?(?:{money})|{counter})|[{words}](?= ?(?:{money}))"
    rest = rf"{places}(?:{ones})?"
    whole = rf"{groups}{rest}(?<=[\d{words}{scales}])"
    largest = max(myriads.groups, key=myriads.groups.__getitem__)
    # The largest group is also an everyday syllable, as in 제5조 and 구조.
    clause = rf"\d+{largest}(?! ?(?:[\d,]+ ?[{scales}]|{money}))"
    in_digits = rf"(?=(?:{_DIGITS}) ?[{scales}])(?!{clause})"
    in_words = rf"(?<![\w(])(?<!: )(?=[{words}]?(?!{largest})[{scales}])"
    return rf"{in_digits}{whole}|{in_words}{whole}(?= ?(?:{money}))"


def read(text: str, myriads: Myriads) -> tuple[Decimal, Decimal]:
    """The amount, and the place of its last written digit."""
    total = group = Decimal(0)
    number: Decimal | None = None
    step, last_group = Decimal(1), 0
    for token in re.findall(rf"{_DIGITS}|\S", text):
        if size := myriads.places.get(token):
            step = (Decimal(1) if number is None else step) * size
            group, number = group + (1 if number is None else number) * size, None
        elif size := myriads.groups.get(token):
            total += (group + (number or 0) or 1) * size
            group, number, step, last_group = Decimal(0), None, step * size, size
        else:
            number = Decimal(myriads.digits.get(token) or token.replace(",", ""))
            step = Decimal(10) ** min(0, int(number.as_tuple().exponent))
    # In "3억 2천" the group below goes without saying.
    unsaid = max((n for n in myriads.groups.values() if n < last_group), default=1)
    unsaid = unsaid if group and number is None else 1
    return total + (group + (number or 0)) * unsaid, step * unsaid
