"""What can be wrong with a plain scenario's sentence, beyond its form."""

from testbed import formats
from testbed.generation.dating import reported
from testbed.model.environment import Environment
from testbed.model.scenario import Sentence
from testbed.values.quantity import Quantity
from testbed.values.reading import Value, reader_for
from testbed.values.times import Day


def sentence_fault(fact: Sentence, environment: Environment) -> tuple[str, str] | None:
    """The key at fault, and what is wrong with it."""
    text, reader = fact.text or "", reader_for(environment.language)
    if fact.source == "pdf" and (character := formats.unprintable(text)):
        return "text", f"no PDF font has the character '{character}'. Choose another source."
    if fact.subject and not set(reader.terms(fact.subject)) & set(reader.terms(text)):
        return "subject", f"the text does not name '{fact.subject}', so no agent could tell."
    said = [mention.value for mention in reader.values(text)]
    figures = [mention.value for mention in reader.values(fact.value or "")]
    if figures and not any(_agree(one, other) for one in figures for other in said):
        return "value", f"the text does not give '{fact.value}'."
    periods = [mention.value for mention in reader.values(fact.period or "")]
    times = [value for value in said if not isinstance(value, Quantity)]
    if periods and times and not any(_agree(one, other) for one in periods for other in times):
        return "period", f"the text is not about '{fact.period}'."
    ends = () if getattr(fact, "mimics", None) else reported(text, environment.language)
    if environment.date and any(end > environment.date for end in ends):
        return "text", f"this reports on a time after the environment's date, {environment.date}."
    return None


def _agree(one: Value, other: Value) -> bool:
    if isinstance(one, Quantity) or isinstance(other, Quantity):
        return (
            isinstance(one, Quantity)
            and isinstance(other, Quantity)
            and (one.says(other) or other.says(one) or one.amount == other.amount)
        )
    a, b = (value.period if isinstance(value, Day) else value for value in (one, other))
    return a.holds(b) or b.holds(a)
