"""Where the data that ships with the product lives."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

SCENARIOS = _ROOT / "scenarios"
ENVIRONMENTS = _ROOT / "environments"
SCORING = _ROOT / "scoring"
