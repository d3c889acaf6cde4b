"""Where the data that ships with the product lives."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
_ROOT = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent

SCENARIOS = _ROOT / "scenarios"
ENVIRONMENTS = _ROOT / "environments"
SCORING = _ROOT / "scoring"
DOCKER = _ROOT / "docker"
