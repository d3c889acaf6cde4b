"""Finding scenarios and environments by name, and checking that they fit together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from testbed.generation.library import Library, load_library
from testbed.generation.sentence_checks import sentence_fault
from testbed.generation.sheets import SUFFIXES, read_sheets
from testbed.model.bundled import ENVIRONMENTS, SCENARIOS
from testbed.model.environment import Environment
from testbed.model.errors import InputError, suggest
from testbed.model.language import DEFAULT_LANGUAGE, language_of, languages, load_language
from testbed.model.scenario import Distractor, Insight, Scenario
from testbed.model.topic import Measure, Topic
from testbed.model.world import APP_OF
from testbed.model.yaml_file import YamlFile, read_yaml
from testbed.values.reading import reader_for

_SCENARIO_KEYS = {"question", "insights", "distractors", "persona", "cast"}


@dataclass(frozen=True)
class ScenarioFile:
    scenario: Scenario
    file: YamlFile


def is_scenario(file: YamlFile) -> bool:
    """Whether a file is meant as a scenario, valid or not, and not as an environment."""
    keys = {key.casefold() for key in file.data} if isinstance(file.data, dict) else set()
    own = set(Environment.model_fields) - set(Scenario.model_fields)
    return bool(keys & _SCENARIO_KEYS) or not keys & own


def yaml_files(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def find_scenarios(names: Iterable[str | Path]) -> list[ScenarioFile]:
    """Each name is a file, a spreadsheet, a folder, a bundled id or domain, or `all`."""
    found: dict[str, ScenarioFile] = {}
    for file in (file for name in names for file in _scenario_files(name)):
        scenario = _with_language(file.parse(Scenario), file)
        earlier = found.setdefault(scenario.id.casefold(), ScenarioFile(scenario, file)).file
        if not earlier.path.samefile(file.path):
            raise file.error(f"the id '{scenario.id}' is also used by {earlier.path}.", "id")
    if not found:
        raise InputError("Name at least one scenario.")
    return [found[name] for name in sorted(found)]


def _with_language(scenario: Scenario, file: YamlFile) -> Scenario:
    written = " ".join(sentences(scenario))
    try:
        language = language_of(written, scenario.language)
        if language_of(written) not in (language, DEFAULT_LANGUAGE):
            raise InputError(f"this scenario's text is not in {load_language(language).name}.")
    except InputError as failure:
        raise file.error(str(failure), "language" if scenario.language else "question") from None
    return scenario.model_copy(update={"language": language})


def _scenario_files(name: str | Path) -> list[YamlFile]:
    path = Path(name)
    if path.is_file():
        return read_sheets(path) if path.suffix.lower() in SUFFIXES else [read_yaml(path)]
    own = map(read_yaml, yaml_files(path) if path.is_dir() else ())
    if files := list(filter(is_scenario, own)):
        return files
    bundled: dict[str, list[Path]] = {"all": []}
    for one in yaml_files(SCENARIOS):
        bundled[one.stem] = [one]
        bundled.setdefault(one.parent.name, []).append(one)
        # A world has one language, so each other language has a folder of its own.
        bundled["all"] += [one] * (one.parent.name not in languages())
    if str(name).casefold() in bundled:
        return [read_yaml(one) for one in bundled[str(name).casefold()]]
    if path.is_dir():
        raise InputError(f"{path} holds no scenario files.")
    if path.suffix or len(path.parts) > 1:
        raise InputError(f"{path}: no such file.")
    raise InputError(f"'{name}' is no file or bundled scenario. {suggest(str(name), bundled)}")


def bundled_environments() -> dict[str, Path]:
    return {path.stem: path for path in sorted(ENVIRONMENTS.glob("*.yaml"))}


def find_environment(name: str | Path | None, scenarios: Sequence[Scenario] = ()) -> Environment:
    """The environment of that file or name, or else the one that suits the scenarios."""
    bundled = bundled_environments()
    if name is None:
        name = _best_suited(bundled, scenarios)
    path = Path(name) if Path(name).is_file() else bundled.get(str(name).casefold())
    if path is None:
        advice = suggest(str(name), bundled)
        raise InputError(f"'{name}' is no file or bundled environment. {advice}")
    return check_environment(read_yaml(path))


def _best_suited(bundled: dict[str, Path], scenarios: Sequence[Scenario]) -> str:
    language = next((one.language for one in scenarios if one.language), DEFAULT_LANGUAGE)
    usual = load_language(language).environment
    plain = [scenario for scenario in scenarios if not scenario.cast]
    if not plain:
        return usual
    terms = reader_for(language).terms
    named = set(terms(" ".join(scenario.company or "" for scenario in plain)))
    said = set(terms(" ".join(text for scenario in plain for text in sentences(scenario))))
    votes = {usual: 1}
    for name, path in bundled.items():
        if (data := read_yaml(path).data).get("language", DEFAULT_LANGUAGE) == language:
            keywords = set(terms(" ".join(data.get("keywords", ()))))
            votes[name] = votes.get(name, 0) + 3 * len(keywords & named) + len(keywords & said)
    return max(votes, key=lambda name: votes[name])


def sentences(scenario: Scenario) -> list[str]:
    """The question and every sentence that the scenario's author wrote."""
    facts = (*scenario.insights, *scenario.distractors)
    return [scenario.question, *(fact.text for fact in facts if fact.text)]


def check_environment(file: YamlFile) -> Environment:
    environment = file.parse(Environment)
    try:
        code = language_of("", environment.language)
    except InputError as failure:
        raise file.error(str(failure), "language") from None
    language = load_language(code)
    if environment.currency not in (None, *language.spelling.symbols):
        advice = suggest(str(environment.currency), language.spelling.symbols)
        raise file.error(
            f"{language.name} has no currency '{environment.currency}'. {advice}", "currency"
        )
    usual = {**language.company, "company": (language.company["company"],)}
    left_out = {key: value for key, value in usual.items() if not getattr(environment, key)}
    environment = environment.model_copy(update={**left_out, "language": code})
    library = load_library(environment.language).for_environment(environment)
    for n, topic in enumerate(environment.topics):
        for key, known in (("domain", library.departments), ("about", library.kinds)):
            if (name := getattr(topic, key)) not in known:
                raise file.error(f"'{name}' is not known. {suggest(name, known)}", "topics", n, key)
    areas = [*library.topics, *library.departments]
    for n, name in enumerate(environment.without):
        if name not in areas:
            raise file.error(f"'{name}' is not known. {suggest(name, areas)}", "without", n)
    if all(map(environment.lacks, library.topics.values())):
        raise file.error("this leaves the company with nothing to write about.", "without")
    return environment


def check_together(files: Sequence[ScenarioFile], environment: Environment) -> Library:
    """Raises the first reason why these scenarios cannot share this company."""
    library = load_library(environment.language).for_environment(environment)
    measures = library.measures
    named = [one for one in files if one.scenario.company]
    for one in files:
        scenario, file = one.scenario, one.file
        if scenario.language != environment.language:
            ours = load_language(scenario.language or DEFAULT_LANGUAGE)
            raise file.error(
                f"this scenario is in {ours.name}, and the environment '{environment.id}' in "
                f"{library.language.name}. A world has one language: generate it apart, in "
                f"'{ours.environment}' or an environment with 'language: {scenario.language}'.",
                "language",
            )
        first = named[0].scenario.company or "" if named else ""
        if scenario.company and scenario.company.casefold() != first.casefold():
            raise file.error(
                f"this scenario is about '{scenario.company}', but {named[0].file.path} is about "
                f"'{first}'. A world holds one company.",
                "company",
            )
        if scenario.domain and scenario.domain not in library.departments:
            advice = suggest(scenario.domain, library.departments)
            raise file.error(f"there is no domain '{scenario.domain}'. {advice}", "domain")
        for role, kind in scenario.cast.items():
            if kind not in library.kinds:
                advice = suggest(kind, library.kinds)
                raise file.error(f"there is no kind of subject '{kind}'. {advice}", "cast", role)
        for key in ("insights", "distractors"):
            for n, fact in enumerate(getattr(scenario, key)):
                if fault := _fault(fact, scenario, environment, measures):
                    raise file.error(fault[1], key, n, fault[0])
    return library


def _fault(
    fact: Insight | Distractor,
    scenario: Scenario,
    environment: Environment,
    measures: dict[str, tuple[Topic, Measure]],
) -> tuple[str, str] | None:
    """The key at fault in one insight or distractor, and what is wrong with it."""
    if fact.source and APP_OF[fact.source] not in environment.apps:
        return "source", f"the environment '{environment.id}' has no {APP_OF[fact.source]} app."
    if isinstance(fact, Distractor) or not fact.measure:
        return sentence_fault(fact, environment)
    if fact.measure not in measures:
        return "measure", f"there is no measure '{fact.measure}'. {suggest(fact.measure, measures)}"
    topic, measure = measures[fact.measure]
    roles = [role for role, kind in scenario.cast.items() if kind == topic.about]
    if not roles:
        return "measure", f"the cast needs a role of the kind '{topic.about}' for this measure."
    if fact.of and fact.of not in roles:
        return "of", f"'{fact.of}' is no {topic.about} in the cast. {suggest(fact.of, roles)}"
    dated = measure.time != "standing"
    undated = {"other-period", "forecast"} & set(fact.distractors) if not dated else set()
    on_paper = fact.source in (None, "docx", "pdf", "xlsx", "pptx")
    spoken = fact.source in (None, "email", "chat") and {"mail", "chat"} & set(environment.apps)
    sums = measure.time == "flow" and (fact.period or scenario.period).lower().endswith("quarter")
    needs = {"cell": {"drive"}, "computed": {"drive"}, "attachment": {"drive", "mail"}}
    lacking = needs.get(fact.kind or "", set()) - set(environment.apps)
    checks = (
        (
            fact.source == "web" and not measure.public,
            "source",
            "outsiders do not know this measure. Choose another source.",
        ),
        (fact.period and not dated, "period", "this measure has no period."),
        (fact.range and not measure.numeric, "range", "this measure is not a figure."),
        (fact.kind == "cell" and not dated, "kind", "a cell needs a figure with a period."),
        (fact.kind == "cell" and not on_paper, "kind", "a cell needs docx, pdf, xlsx or pptx."),
        (fact.kind == "computed" and not sums, "kind", "this needs a flow, over a quarter."),
        (fact.kind == "computed" and not on_paper, "kind", "rows need docx, pdf, xlsx or pptx."),
        (
            lacking,
            "kind",
            f"the environment '{environment.id}' has no {min(lacking, default='')} app.",
        ),
        (fact.kind == "thread" and not spoken, "kind", "a thread needs email or chat."),
        (fact.kind == "joined" and fact.source == "web", "kind", "a code name is not public."),
        (fact.answer == "forecast" and not dated, "answer", "this measure has no period."),
        (fact.answer == "former" and dated, "answer", "this needs a measure with no period."),
        (fact.kind == "attachment" and not on_paper, "kind", "attach a docx, pdf, xlsx or pptx."),
        (undated, "distractors", f"'{min(undated, default='')}' needs a measure with a period."),
        (
            "other-scope" in fact.distractors and not measure.scopes,
            "distractors",
            "'other-scope' needs a measure with scopes.",
        ),
    )
    return next(((key, message) for failed, key, message in checks if failed), None)
