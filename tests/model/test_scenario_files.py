import jsonschema
import pytest
import yaml

import testbed
from testbed.generation.inputs import find_scenarios, yaml_files
from testbed.model.bundled import ENVIRONMENTS, SCENARIOS

CLEAN = """\
id: review
question: Is it going well?
insights:
  - id: one
    text: Sales rose 4%.
    source: email
"""
DRAWN = """\
id: review
cast: {carrier: carrier}
question: How is {carrier} doing?
insights:
  - id: one
    measure: carriers.late-share
"""


def read(path):
    return find_scenarios([path])[0].scenario


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("question", "Question").replace("email", "E-Mail"),
        CLEAN.replace("Sales rose", "Sales\u00a0 rose"),
        "---\n# A title\n" + CLEAN + "distractors:\n",
        CLEAN + "  -\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(write, text):
    assert read(write(text)) == read(write(CLEAN, "clean.yaml"))


@pytest.mark.parametrize("typed", ["NO", "0123", "12:30", "1.10", "2026-01-05", "true"])
def test_yaml_retypes_nothing(write, typed):
    assert read(write(f"{CLEAN}    value: {typed}\n")).insights[0].value == typed


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        (CLEAN + "distracters: []\n", 7, "Did you mean 'distractors'?"),
        (CLEAN + "insights: []\n", 7, "already on line 3"),
        (CLEAN.replace("email", "xls"), 6, "Did you mean 'xlsx'?"),
        (CLEAN.replace("Sales rose 4%.", "Ticket #42 closed"), 5, "Put it in quotes"),
        (CLEAN.replace("Sales rose", "Note: sales rose"), 5, "quote text"),
        (CLEAN.replace("    source", "\tsource"), 6, "not tabs"),
        (CLEAN.replace("question: Is it going well?\n", ""), 1, "'question' is missing"),
        (CLEAN.replace("    text: Sales rose 4%.\n", ""), 4, "needs a 'text'"),
        (CLEAN.replace("id: review", "id: ../up"), 1, "use letters"),
        (CLEAN + "  - {id: one, text: Again.}\n", 7, "used twice"),
        (
            CLEAN + "distractors:\n  - {id: two, text: No., mimics: onee}\n",
            8,
            "Did you mean 'one'?",
        ),
        (CLEAN + "language: tlh\n", 7, "'tlh' is not supported"),
        (DRAWN.replace("late-share", "late-shar"), 6, "Did you mean 'carriers.late-share'?"),
        (DRAWN.replace("is {carrier}", "is {carier}"), 3, "Did you mean 'carrier'?"),
        (DRAWN.replace(": carrier}", ": supplier}"), 6, "needs a role of the kind 'carrier'"),
        (DRAWN + "    source: web\n", 7, "outsiders do not know"),
        ("", 1, "empty"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(write, text, line, advice):
    path = write(text)
    (checked,) = testbed.validate(path)
    assert checked.errors[0].startswith(f"{path}:{line}: ")
    assert advice in checked.errors[0]


def test_another_encoding_is_named_as_the_cause(write):
    (checked,) = testbed.validate(write(CLEAN.replace("4%", "£4"), encoding="cp1252"))
    assert ":5: not UTF-8" in checked.errors[0]


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
        "a: " + "[" * 100_000,
        "a: &loop [*loop]\n",
    ],
    ids=["aliases", "nesting", "cycle"],
)
def test_a_file_that_would_expand_without_end_is_refused(write, text):
    assert "nesting" in testbed.validate(write(text))[0].errors[0]


def test_an_environment_is_checked_as_one(write):
    (checked,) = testbed.validate(write("id: ours\napps: [mail]\nwithout: [carrier]\n"))
    assert checked.kind == "environment"
    assert ":3: 'carrier' is not known. Did you mean 'carriers'?" in checked.errors[0]


def test_the_schemas_accept_the_bundled_files_and_refuse_an_unknown_key():
    files = {"scenario": yaml_files(SCENARIOS), "environment": list(ENVIRONMENTS.glob("*.yaml"))}
    for kind, paths in files.items():
        validator = jsonschema.Draft202012Validator(testbed.schema(kind))
        for path in paths:
            data = yaml.load(path.read_bytes(), yaml.CSafeLoader)
            validator.validate(data)
        assert not validator.is_valid(data | {"colour": "red"})


def test_each_bundled_scenario_is_filed_under_its_domain_and_id():
    for file in find_scenarios(["all"]):
        assert (file.file.path.parent.name, file.file.path.stem) == (
            file.scenario.domain,
            file.scenario.id,
        )
