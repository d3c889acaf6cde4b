import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest

import testbed
from testbed import formats
from testbed.values.reading import reader_for


def facts_of(task):
    return (*task.insights, *task.distractors)


def contents(world):
    files = (path for part in ("corpus", "key") for path in (world / part).rglob("*"))
    return {path.relative_to(world): path.read_bytes() for path in files if path.is_file()}


def command(*arguments):
    return [sys.executable, "-m", "testbed", *map(str, arguments)]


def test_each_sentence_is_in_a_real_file_of_its_kind_and_nowhere_unlisted(plain_world):
    texts = {
        entry.id: (entry, formats.read(plain_world.original(entry), entry.source))
        for entry in plain_world.entries()
    }
    for fact in facts_of(plain_world.key.tasks[0]):
        holding = {id for id, (_, read) in texts.items() if any(fact.text in p.text for p in read)}
        assert holding == {at.document for way in fact.evidence for at in way}
        entry, passages = texts[fact.evidence[0][0].document]
        assert entry.source == fact.source
        assert entry.source == "chat" or len(passages) > 4


def test_the_persona_finds_every_fact_by_search_and_fetch(plain_world, drawn_world):
    for world in (plain_world, drawn_world):
        for task in world.key.tasks:
            tools = world.tools(task.id)
            for fact in facts_of(task):
                holders = {at.document for way in fact.evidence for at in way}
                query = (
                    " ".join((f'"{fact.subject}"', fact.value, *fact.synonyms))
                    if fact.measure
                    else fact.text
                )
                assert holders & {hit.id for hit in tools.search(f"{query} {fact.text}", 50)}, (
                    fact.text
                )
                for document in holders | {at.document for at in fact.rebuttals}:
                    assert tools.fetch(document).text


def test_the_total_is_exact_and_at_most_a_fifth_holds_a_fact(plain_world, drawn_world):
    for world, total in ((plain_world, 240), (drawn_world, 900)):
        entries = list(world.entries())
        holders = {
            at.document
            for task in world.key.tasks
            for fact in facts_of(task)
            for way in fact.evidence
            for at in way
        }
        assert len({entry.id for entry in entries}) == len(entries) == total
        assert len(holders) <= total / 5


def test_the_corpus_has_every_format_with_threads_and_attachments(drawn_world):
    entries = list(drawn_world.entries())
    assert set(Counter(entry.source for entry in entries)) == set(formats.SUFFIX)
    assert any(entry.replies_to for entry in entries)
    assert any(entry.parent for entry in entries)
    assert all(entry.readers for entry in entries)


def test_a_name_alone_does_not_hand_over_the_answers(plain_world, holder):
    hits = plain_world.tools().search('"Norhaven Freight"', 200)
    assert len({hit.id for hit in hits} - set(holder.values())) >= 2 * len(holder)


def test_the_corpus_holds_nothing_of_the_key(carrier, tmp_path):
    world = testbed.generate(carrier, tmp_path / "w", documents=40)
    assert world.key.seed > 2**64
    catalog = world.paths.catalog.read_text("utf-8") + world.paths.manifest.read_text("utf-8")
    for secret in (str(world.key.seed), "draft-late", "twin-claims", "mimics"):
        assert secret not in catalog


def test_one_seed_gives_the_same_bytes_in_any_process(carrier, tmp_path):
    for name, hash_seed, zone, jobs in (("a", "1", "UTC", 1), ("b", "2", "Asia/Seoul", 2)):
        subprocess.run(
            command("generate", carrier, "office-retention", "--out", tmp_path / name, "--seed", 5,
                    "--documents", 600, "--jobs", jobs),
            env=os.environ | {"PYTHONHASHSEED": hash_seed, "TZ": zone, "LC_ALL": "C"},
            check=True,
        )  # fmt: skip
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_an_earlier_build_in_the_process_changes_nothing(
    carrier, plain_world, drawn_world, tmp_path
):
    again = testbed.generate(carrier, tmp_path / "w", seed=7, documents=240)
    assert contents(again.path) == contents(plain_world.path)


def test_a_new_seed_gives_new_answers(tmp_path):
    worlds = [
        testbed.generate("carrier-renewal", tmp_path / str(n), seed=n, documents=70) for n in (1, 2)
    ]
    one, other = ([fact.value for fact in world.key.tasks[0].insights] for world in worlds)
    assert sum(a == b for a, b in zip(one, other, strict=True)) <= 1


def test_a_drawn_distractor_never_says_its_insights_value(drawn_world):
    read = reader_for("en").values
    for task in drawn_world.key.tasks:
        truths = {insight.id: insight.value for insight in task.insights}
        for trap in (one for one in task.distractors if one.mimics):
            assert trap.value != truths[trap.mimics]
            for theirs, ours in zip(read(trap.value), read(truths[trap.mimics]), strict=False):
                assert not hasattr(theirs.value, "says") or not theirs.value.says(ours.value)


@pytest.mark.parametrize("source", list(formats.SUFFIX))
def test_awkward_text_is_planted_word_for_word(write, tmp_path, source):
    texts = [
        "R&D cost <Q3 plan> is <5% | see {name} [a|b] , really",
        "=see note: iPhone sales in Łódź were ≥ ₩3,200.",
        "First came the audit. "
        + "Then the long and winding review went on and on. " * 12
        + "Done.",
    ]
    insights = [{"id": f"i{n}", "text": text, "source": source} for n, text in enumerate(texts)]
    path = write(json.dumps({"id": "odd", "question": "What {now}?", "insights": insights}))
    world = testbed.generate(path, tmp_path / "w", seed=3, documents=12)
    for insight, text in zip(world.key.tasks[0].insights, texts, strict=True):
        fetched = world.tools().fetch(insight.evidence[0][0].document).text
        assert text in " ".join(fetched.replace("\\|", "|").split())


def test_a_fact_that_does_not_survive_rendering_leaves_no_world(carrier, tmp_path, monkeypatch):
    read = formats.read
    monkeypatch.setattr(
        formats, "read", lambda *file: [p for p in read(*file) if "23%" not in p.text]
    )
    with pytest.raises(testbed.TestbedError, match="carrier-review/late"):
        testbed.generate(carrier, tmp_path / "w", seed=1, documents=30)
    assert list(tmp_path.iterdir()) == []


def test_too_small_a_total_names_a_minimum_that_works(tmp_path):
    with pytest.raises(testbed.InputError, match=r"The minimum is (\d+)") as refusal:
        testbed.generate("carrier-renewal", tmp_path / "w", documents=3)
    least = int(str(refusal.value).split()[-1].rstrip("."))
    for seed in range(4):
        world = testbed.generate(
            "carrier-renewal", tmp_path / str(seed), seed=seed, documents=least
        )
        assert world.manifest.documents == least


def test_scenarios_about_different_companies_are_refused(carrier, write, tmp_path):
    other = write("id: b\ncompany: Other Ltd\nquestion: Why?\ninsights: [{id: a, text: Because.}]")
    with pytest.raises(testbed.InputError, match="one company"):
        testbed.generate([carrier, other], tmp_path / "w")


def test_an_environment_limits_the_apps(write, tmp_path):
    environment = write("id: small\napps: [mail, wiki]\npeople: 60\n", "environment.yaml")
    world = testbed.generate(
        "office-retention", tmp_path / "w", seed=1, documents=600, environment=environment
    )
    assert {entry.app for entry in world.entries()} == {"mail", "wiki"}


def test_nothing_is_overwritten_unasked(carrier, plain_world, tmp_path):
    shutil.copytree(plain_world.path, tmp_path / "w")
    with pytest.raises(testbed.InputError, match="--overwrite"):
        testbed.generate(carrier, tmp_path / "w", documents=30)
    assert contents(tmp_path / "w") == contents(plain_world.path)
    assert (
        testbed.generate(carrier, tmp_path / "w", documents=30, overwrite=True).manifest.documents
        == 30
    )

    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "notes.txt").write_text("mine")
    with pytest.raises(testbed.InputError, match="other files"):
        testbed.generate(carrier, tmp_path / "mine", documents=30, overwrite=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_an_interrupted_build_leaves_no_half_world(carrier, tmp_path, stop):
    build = subprocess.Popen(
        command("generate", carrier, "--out", tmp_path / "w", "--documents", 100_000, "--jobs", 1),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not any(tmp_path.glob(".*/new/corpus/drive")):
        assert build.poll() is None
        time.sleep(0.05)
    build.send_signal(getattr(signal, stop))
    assert build.wait() != 0
    assert not (tmp_path / "w").exists()
    if stop == "SIGKILL":  # which cannot clean up, so the next build does
        shutil.rmtree(testbed.generate(carrier, tmp_path / "w", documents=30).path)
    assert list(tmp_path.iterdir()) == []
