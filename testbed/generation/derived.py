"""Distractors for plain insights that have none: the sentence with another figure and a mark."""

import re
from decimal import Decimal
from random import Random

from testbed.generation.chance import dice
from testbed.model.language import language_folder
from testbed.model.scenario import Distractor, Insight, Scenario
from testbed.model.yaml_file import read_yaml
from testbed.values.quantity import Quantity
from testbed.values.reading import Reader, reader_for

_DIGITS = re.compile(r"\d[\d,]*(?:\.\d+)?(?<!,)")
_PER_INSIGHT, _TRIES = 2, 20


def with_distractors(scenario: Scenario, seed: int, language: str) -> Scenario:
    """An insight with no figure in it gets none."""
    marks = read_yaml(language_folder(language) / "marks" / "distractors.yaml").parse(
        dict[str, list[str]]
    )
    mimicked, derived = {one.mimics for one in scenario.distractors}, []
    for insight in (one for one in scenario.insights if one.text and one.id not in mimicked):
        rng, used = (
            dice(seed, "derived", scenario.id, insight.id),
            [one.text or "" for one in scenario.insights],
        )
        for kind in rng.sample(sorted(marks), _PER_INSIGHT):
            if changed := _another_figure(insight, used, rng, reader_for(language)):
                used.append(changed)
                text = rng.choice(marks[kind]).replace("{sentence}", changed)
                derived.append(
                    Distractor(id=f"{insight.id}.{kind}"[:80], text=text[:2000], mimics=insight.id)
                )
    return scenario.model_copy(update={"distractors": (*scenario.distractors, *derived)})


def _another_figure(insight: Insight, used: list[str], rng: Random, reader: Reader) -> str | None:
    """Spelled as the true one is, and not to be mistaken for any that is used under rounding."""
    text = insight.text or ""
    figures = [
        m
        for m in reader.values(text)
        if isinstance(m.value, Quantity) and _DIGITS.search(text, m.start, m.end)
    ]
    named = [m for m in figures if insight.value and text[m.start : m.end] in insight.value]
    if not figures or (insight.value and not named):
        return None
    mention = (named or figures)[0]
    digits = _DIGITS.search(text, mention.start, mention.end)
    assert digits
    true = Decimal(digits[0].replace(",", ""))
    others = [m.value for one in used for m in reader.values(one) if isinstance(m.value, Quantity)]
    step = Decimal(1).scaleb(max(int(true.normalize().as_tuple().exponent), true.adjusted() - 3))
    step = (
        min(step, Decimal(1).scaleb(true.adjusted() - 1)) if true >= 10 else min(step, Decimal(1))
    )
    for _ in range(_TRIES):
        factor = Decimal(rng.uniform(1.25, 1.8)) ** rng.choice((-1, 1))
        drawn = ((true * factor / step).to_integral_value() * step).quantize(true)
        spelled = f"{drawn:,f}" if "," in digits[0] else f"{drawn:f}"
        changed = text[: digits.start()] + spelled + text[digits.end() :]
        value = next((m.value for m in reader.values(changed) if m.start == mention.start), None)
        impossible = not drawn or (true <= 100 < drawn and "%" in text[mention.start : mention.end])
        if (
            isinstance(value, Quantity)
            and not impossible
            and not any(value.says(o) or o.says(value) for o in others)
        ):
            return changed
    return None
