"""When a span began or ended, however its exporter spells that."""

from datetime import UTC, datetime


def moment(given: object) -> float:
    """Only for putting one trace's spans in order. A span that never ended does so last."""
    if given is None:
        return float("inf")
    if isinstance(given, int | float) or str(given).isdigit():
        return float(str(given))
    read = datetime.fromisoformat(str(given))
    return (read if read.tzinfo else read.replace(tzinfo=UTC)).timestamp()
