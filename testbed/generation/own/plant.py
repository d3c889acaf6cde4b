"""Planting scenarios in a copy of a user's own folder."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from testbed.generation.chance import dice
from testbed.generation.corpus import CorpusWriter
from testbed.generation.dating import reported
from testbed.generation.derived import with_distractors
from testbed.generation.inputs import check_together, find_environment, find_scenarios, sentences
from testbed.generation.key_facts import describe_sentence
from testbed.generation.own.gathering import gather
from testbed.generation.own.likeness import Likeness
from testbed.generation.own.placing import Placer
from testbed.generation.own.shelf import Shelf
from testbed.model.errors import InputError
from testbed.model.key import Key, KeyFact, KeyTask
from testbed.model.progress import Progress, silent
from testbed.model.scenario import Distractor, Scenario, Sentence
from testbed.model.storage import check_free, save, staged
from testbed.model.world import WORLD_FORMAT, WORLD_PARTS, Manifest, WorldPaths
from testbed.search.indexing import building
from testbed.store.indexes import index_folder
from testbed.store.world import World
from testbed.values.reading import reader_for

_WRONG_CLOCK = 10
_ASKER = ("A colleague", "colleague@company.example")


@dataclass(frozen=True)
class Planting:
    world: World
    warnings: list[str]
    """Where the user's own text already states or contradicts a fact, and facts that moved."""
    unread: dict[str, str]
    """Each file that is not in the world, with the reason."""


def plant(
    scenarios: str | Path | Iterable[str | Path],
    into: str | Path,
    out: str | Path,
    *,
    seed: int | None = None,
    derive_distractors: bool = False,
    overwrite: bool = False,
    progress: Progress = silent,
) -> Planting:
    """Make a world from a copy of a folder, with plain scenarios planted in it.

    Args:
        scenarios: Files, spreadsheets or folders.
        into: The folder of documents. It is only read.
        out: The folder for the world.
        seed: Decides the ids, and the choices among places. Random and private if left out.
        derive_distractors: Whether an insight that no distractor mimics is given some.
        overwrite: Whether to replace a world that is already at `out`.
        progress: Told how many documents have been read.
    """
    files = find_scenarios([scenarios] if isinstance(scenarios, str | Path) else scenarios)
    for one in files:
        if not all(fact.text for fact in one.scenario.insights):
            raise one.file.error(
                "only sentences can be planted in your own files, not measures.", "insights"
            )
    setting = find_environment(None, [one.scenario for one in files])
    check_together(files, setting)
    folder, out = Path(into).resolve(), Path(out)
    if not folder.is_dir():
        raise InputError(f"{into} is not a folder.")
    if out.resolve().is_relative_to(folder) or folder.is_relative_to(out.resolve()):
        raise InputError(
            f"{out} and {into} must lie apart, so that your own files are not touched."
        )
    check_free(out, overwrite, World, WORLD_PARTS)
    seed, language = secrets.randbits(96) if seed is None else seed, setting.language
    chosen = [
        with_distractors(one.scenario, seed, language) if derive_distractors else one.scenario
        for one in files
    ]

    shelf = Shelf(seed)
    gather(folder, shelf, progress)
    # The scenarios may be kept in the folder, and they are the answers.
    own = {
        f"drive/{p.relative_to(folder).as_posix()}"
        for one in files
        if (p := one.file.path.resolve()).is_relative_to(folder)
    }
    if any(one.document.entry.path in own for one in shelf.documents.values()):
        raise InputError(
            f"The scenarios are inside {into}, where an agent would find them. Move them out."
        )
    if not shelf.documents:
        reasons = "".join(f"\n  {name}: {why}" for name, why in list(shelf.unread.items())[:10])
        raise InputError(f"{into} holds no document that can be read.{reasons}")
    placer = Placer(
        shelf, Likeness(shelf.documents.values(), reader_for(language)), dice(seed, "placing")
    )
    warnings: list[str] = []
    facts = {
        one.id: [
            _planted(one, fact, placer, language, warnings)
            for fact in (*one.insights, *one.distractors)
        ]
        for one in chosen
    }
    ends = [end for one in chosen for text in sentences(one) for end in reported(text, language)]
    today = max(
        [*ends, _latest(one.document.entry.date.date() for one in shelf.documents.values())]
    )
    company = next((one.company for one in chosen if one.company), "the company")
    tasks = [_task(one, facts[one.id], company, today, language) for one in chosen]
    with staged(out, replace=overwrite) as partial:
        _write(WorldPaths(partial), shelf, tasks)
    return Planting(World(out), warnings, shelf.unread)


def _latest(dates: Iterable[date]) -> date:
    """One that lies a decade after all the others comes from a wrong clock."""
    *earlier, last = sorted(set(dates))
    return earlier[-1] if earlier and last.year - earlier[-1].year > _WRONG_CLOCK else last


def _planted(
    scenario: Scenario, fact: Sentence, placer: Placer, language: str, warnings: list[str]
) -> KeyFact:
    name, text = f"{scenario.id}/{fact.id}", fact.text or ""
    for same, (host, passage), sentence in placer.likeness.clashes(text):
        if same or not isinstance(fact, Distractor):
            where = f"{host.document.entry.path}, {passage.locator}"
            warnings.append(
                f"{where} {'already states' if same else 'may contradict'} {name}: {sentence[:300]}"
            )
    at = placer.place(fact)
    source = placer.shelf.documents[at.document].document.entry.source
    if fact.source not in (None, source):
        warnings.append(f"{name} is in {source}, since no {fact.source} document has room for it.")
    rebuttals = (at,) if isinstance(fact, Distractor) else ()
    return describe_sentence(fact, language).model_copy(
        update={"source": source, "evidence": ((at,),), "rebuttals": rebuttals}
    )


def _task(
    scenario: Scenario, facts: list[KeyFact], company: str, today: date, language: str
) -> KeyTask:
    return KeyTask(
        **scenario.model_dump(include={"id", "question", "word_limit"}),
        persona=scenario.persona or "a manager",
        asker=_ASKER[0],
        company=company,
        date=today,
        language=language,
        domain=scenario.domain or "general",
        insights=tuple(facts[: len(scenario.insights)]),
        distractors=tuple(facts[len(scenario.insights) :]),
        rules=scenario.rules,
    )


def _write(paths: WorldPaths, shelf: Shelf, tasks: Sequence[KeyTask]) -> None:
    first, asker, index = tasks[0], shelf.person(*_ASKER), paths.keyword_index / "new"
    paths.catalog.parent.mkdir(parents=True)
    save(paths.answers, Key(seed=shelf.seed, subjects=(), tasks=tuple(tasks)))
    for empty in (paths.ledger, paths.controls):
        empty.touch()
    with (
        paths.catalog.open("wb") as catalog,
        building(index, reader_for(first.language)) as builder,
    ):
        corpus = CorpusWriter(paths, catalog, builder)
        for document in sorted(shelf.documents):  # by id, so that the order tells nothing
            corpus.add(shelf.documents[document])
    corpus.digest.update(paths.answers.read_bytes())
    manifest = Manifest(
        format=WORLD_FORMAT,
        company=first.company,
        description="A copy of a folder of documents.",
        environment="planted",
        difficulty="medium",
        language=first.language,
        date=first.date,
        documents=corpus.count,
        checksum=corpus.digest.hexdigest(),
        people=tuple(shelf.people.values()),
        personas={task.id: asker.username for task in tasks},
    )
    index.rename(index_folder(paths, manifest.checksum))
    save(paths.manifest, manifest)
