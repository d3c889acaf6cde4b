import re
from collections import Counter, defaultdict

import pytest

import testbed
from testbed.generation.background import plan_corpus
from testbed.generation.company import found_company
from testbed.generation.inputs import bundled_environments, check_together, find_environment
from testbed.generation.library import load_library
from testbed.generation.slots import COMPUTED
from testbed.generation.telling import Teller
from testbed.generation.writing import Writer
from testbed.model.language import languages
from testbed.model.phrase import slots
from testbed.model.world import APP_OF

LIBRARY = load_library("en")
BOUND = {
    "clause", "what", "is", "value", "measure", "when", "period", "scope", "question", "before",
    "before.period", "sent", "sender", "of", "alias", "alias.name",
}  # fmt: skip


def company_of(name, documents):
    environment = find_environment(name)
    return found_company(31, environment, check_together([], environment), [], documents)[0]


@pytest.fixture(scope="module")
def planned():
    company = company_of("manufacturing", 5000)
    return company, list(plan_corpus(company, Teller(company), [], 5000))


@pytest.mark.parametrize("language", languages())
def test_every_slot_has_something_to_fill_it(language):
    library = load_library(language)
    pools = {name.partition(".")[0] for name in library.phrases}
    texts = [genre.model_dump_json() for genre in library.genres.values()]
    # The names of places are filled in by the code that files a document.
    texts += [line for n, lines in library.phrases.items() if "channel" not in n for line in lines]
    assert {name for text in texts for name in slots(text)} <= pools | set(COMPUTED) | BOUND


def test_there_are_over_thirty_genres_and_each_gets_written(planned):
    assert len(LIBRARY.genres) > 30
    assert {brief.genre for brief in planned[1]} == set(LIBRARY.genres)


def test_an_event_leaves_a_trail_in_order_through_every_kind_of_document(planned):
    trails = defaultdict(list)
    for brief in planned[1]:
        if brief.errand.name.split("/", 2)[2:] and brief.errand.name.split("/")[2].isdigit():
            trails[brief.errand.name.rpartition("/")[0]].append(brief)
    longest = max(trails.values(), key=len)
    assert {APP_OF[brief.source] for brief in longest} >= {"chat", "mail", "drive"}
    assert {brief.source for brief in longest} >= {"xlsx", "pptx"}
    assert [b.errand.day for b in longest] == sorted(b.errand.day for b in longest)
    assert len({(b.event, b.errand.subject) for b in longest}) == 1


def test_the_background_has_its_own_drafts_forecasts_rumours_and_corrections(planned):
    manners = Counter(b.errand.statement.manner for b in planned[1] if b.errand.statement)
    assert all(manners[one] > 20 for one in ("draft", "forecast", "rumour", "retraction"))


@pytest.mark.parametrize("name", list(bundled_environments()))
def test_each_industry_writes_about_its_own_work_with_no_notation_left(name):
    company = company_of(name, 400)
    briefs = list(plan_corpus(company, Teller(company), [], 400))
    assert {topic.id for topic in company.environment.topics} <= {b.errand.topic for b in briefs}
    writer = Writer(company)
    for brief in briefs:
        for written in writer.write(brief, 0)[0]:
            assert not re.search(
                r"[{}\[\]\0]|>> [A-Z].*\? |\w ,|\b(the|a) (the|a)\b", written.document.text
            )


def test_the_mess_is_there_and_can_be_switched_off(write, tmp_path, drawn_world):
    def mess(world):
        paths = [entry.path for entry in world.entries()]
        return sum("FINAL" in path or "/Misc/" in path or "/To sort/" in path for path in paths)

    tidy = write("id: tidy\nnoise: {typos: 0, copies: 0, misfiled: 0}\n", "environment.yaml")
    assert mess(drawn_world) > 0
    assert (
        mess(
            testbed.generate(
                "office-retention", tmp_path / "w", seed=1, documents=400, environment=tidy
            )
        )
        == 0
    )


def test_a_users_industry_needs_only_a_file(write, tmp_path):
    environment = write(
        """\
id: shipyard
subjects:
  hull: {label: Hull, names: "Hull {coined}"}
topics:
  - id: welding
    domain: product-quality
    about: hull
    names: hull welding
    measures:
      rework:
        label: Welds redone
        names: weld rework rate
        unit: percent
        time: rate
        range: [1, 20]
        decimals: 1
        says: "{value} of the welds on {subject} were redone {when}"
        asks: "How many welds on {subject} were redone {when}?"
""",
        "environment.yaml",
    )
    scenario = write(
        "id: welds\ncast: {hull: hull}\nquestion: How is {hull}?\n"
        "insights: [{id: rework, measure: welding.rework, distractors: [draft, look-alike]}]\n"
    )
    world = testbed.generate(
        scenario, tmp_path / "w", seed=1, documents=600, environment=environment
    )
    assert "of the welds on Hull " in world.key.tasks[0].insights[0].text
    assert len(world.tools().search("welds rework", 50)) > 5


def test_a_plain_sentence_lands_in_a_fitting_department_after_its_period(plain_world, holder):
    late = plain_world.index.get(holder["late"]).entry
    assert "Supply Chain" in plain_world.tools().fetch(late.id).text + late.path or late.parent
    assert late.date.isoformat() > "2026-10"
    assert plain_world.persona("carrier-review").department == "supply-chain"
    assert plain_world.manifest.environment == "food"
