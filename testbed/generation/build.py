"""Building a world."""

import math
import os
import secrets
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from testbed.generation.answers import Answers
from testbed.generation.background import PLANTED_SHARE, plan_corpus
from testbed.generation.brief import Brief
from testbed.generation.casting import Casting, most_errands
from testbed.generation.company import found_company
from testbed.generation.corpus import CorpusWriter
from testbed.generation.derived import with_distractors
from testbed.generation.inputs import (
    ScenarioFile,
    check_together,
    find_environment,
    find_scenarios,
    sentences,
)
from testbed.generation.telling import Teller
from testbed.generation.workers import Batch, write_all
from testbed.model.difficulty import DIFFICULTIES, Level
from testbed.model.environment import MAX_DOCUMENTS, Environment
from testbed.model.errors import InputError, suggest
from testbed.model.key import KeyTask
from testbed.model.progress import Progress, silent
from testbed.model.scenario import Scenario
from testbed.model.storage import check_free, save, staged
from testbed.model.world import WORLD_PARTS, Manifest, Setup, WorldPaths
from testbed.search.indexing import building
from testbed.store.indexes import index_folder
from testbed.store.world import World
from testbed.values.reading import reader_for

if TYPE_CHECKING:
    from testbed.generation.writer.model import WriterModel

_MOST_REWORDED = 200_000
_DOCUMENTS_PER_JOB = 1000
"""Below this, starting another process costs more than it saves."""


def generate(
    scenarios: str | Path | Iterable[str | Path],
    out: str | Path,
    *,
    seed: int | None = None,
    documents: int | None = None,
    environment: str | Path | None = None,
    difficulty: Level | None = None,
    derive_distractors: bool = False,
    writer: "str | WriterModel | None" = None,
    jobs: int | None = None,
    cluster: str | None = None,
    overwrite: bool = False,
    progress: Progress = silent,
) -> World:
    """Build a company with these scenarios planted in it.

    Args:
        scenarios: Files, folders, bundled ids or domains, or `all`.
        out: The folder for the world. It appears only once the world is complete.
        seed: The same seed and inputs give the same bytes. Random and private if left out.
        documents: The size of the corpus.
        environment: A bundled name or a file. The one that suits the scenarios if left out.
        difficulty: `easy`, `medium` or `hard`, for drawn tasks. The environment's if left out.
        derive_distractors: Whether a plain insight that no distractor mimics is given some.
        writer: A language model to reword the documents, or its name.
        jobs: How many processes write documents.
        cluster: A Dask scheduler's address, whose workers then write them.
        overwrite: Whether to replace a world that is already at `out`.
        progress: Told how many documents have been written.
    """
    files = find_scenarios([scenarios] if isinstance(scenarios, str | Path) else scenarios)
    chosen = [file.scenario for file in files]
    setting = find_environment(environment, chosen)
    if difficulty and difficulty not in DIFFICULTIES:
        raise InputError(
            f"There is no difficulty '{difficulty}'. {suggest(difficulty, DIFFICULTIES)}"
        )
    setting = setting.model_copy(update={"difficulty": difficulty or setting.difficulty})
    library = check_together(files, setting)
    if jobs is not None and jobs < 1:
        raise InputError("'jobs' must be at least 1.")
    if jobs and cluster:
        raise InputError("A cluster has its own number of workers, so leave 'jobs' out.")
    check_free(Path(out), overwrite, World, WORLD_PARTS)
    model = writer_model(writer)
    with private_seed(seed, model, Path(out)) as seed:
        if derive_distractors:
            chosen = [with_distractors(one, seed, setting.language) for one in chosen]
            files = [ScenarioFile(one, was.file) for one, was in zip(chosen, files, strict=True)]
        total = _total(documents, setting, chosen)
        if model and total > _MOST_REWORDED:
            raise InputError(f"A writer model rewords at most {_MOST_REWORDED:,} documents.")
        company, plain = found_company(seed, setting, library, chosen, total)
        casting = Casting(company, plain, Teller(company))
        tasks = casting.tasks(files)
        briefs: Iterable[Brief] = plan_corpus(company, casting.teller, casting.errands, total)
        reword = None
        if model:
            briefs, written = list(briefs), (text for one in chosen for text in sentences(one)[1:])
            reword = model.wordings(company, briefs, written, progress).__getitem__
        jobs = jobs or max(1, min(os.cpu_count() or 1, total // _DOCUMENTS_PER_JOB))
        with (
            staged(Path(out), replace=overwrite) as folder,
            closing(write_all(company, reword, briefs, jobs, cluster)) as batches,
        ):
            _write(WorldPaths(folder), casting, tasks, batches, total, progress)
    return World(out)


def writer_model(writer: "str | WriterModel | None") -> "WriterModel | None":
    if not isinstance(writer, str):
        return writer
    from testbed.generation.writer.model import WriterModel

    return WriterModel(writer)


def private_seed(
    asked: int | None, writer: "WriterModel | None", out: Path
) -> AbstractContextManager[int]:
    seed = secrets.randbits(96) if asked is None else asked
    return writer.resuming(out, seed) if writer and asked is None else nullcontext(seed)


def _total(asked: int | None, setting: Environment, scenarios: Sequence[Scenario]) -> int:
    errands = most_errands(scenarios, DIFFICULTIES[setting.difficulty])
    if asked is None:
        return max(setting.documents, round(1.2 * errands) * PLANTED_SHARE)
    # A statement takes one document, or two where it has to be a reply or an attachment.
    placed = any(i.text or i.source or i.kind for s in scenarios for i in s.insights)
    roomy = (
        {"drive", "chat"} <= set(setting.apps)
        and not placed
        and not any(s.distractors for s in scenarios)
    )
    if asked < (least := math.ceil(errands * (1.25 if roomy else 2))):
        raise InputError(
            f"{asked} documents are too few for these scenarios. The minimum is {least}."
        )
    if asked > MAX_DOCUMENTS:
        raise InputError(f"A world holds at most {MAX_DOCUMENTS:,} documents.")
    return asked


def _write(
    paths: WorldPaths,
    casting: Casting,
    tasks: list[KeyTask],
    batches: Iterable[Batch],
    total: int,
    progress: Progress,
) -> None:
    company, planted, environment = casting.company, casting.errands, casting.company.environment
    paths.catalog.parent.mkdir(parents=True)
    paths.ledger.parent.mkdir()
    unnamed_index = paths.keyword_index / "new"
    with (
        paths.catalog.open("wb") as catalog,
        paths.ledger.open("w", encoding="utf-8", newline="\n") as ledger,
        paths.controls.open("wb") as controls,
        building(unnamed_index, reader_for(environment.language)) as index,
    ):
        corpus, answers = CorpusWriter(paths, catalog, index), Answers(company, planted, ledger)
        for batch in batches:
            for written in batch.documents:
                corpus.add(written)
            answers.add(batch)
            controls.writelines(one.model_dump_json().encode() + b"\n" for one in batch.controls)
            progress("Writing documents", corpus.count, total)
        save(paths.answers, answers.close(tasks))
    corpus.digest.update(paths.answers.read_bytes())
    setup = Setup(**{name: getattr(environment, name) for name in Setup.model_fields})
    if setup != Setup():
        corpus.digest.update(setup.model_dump_json().encode())
    manifest = Manifest(
        setup=setup,
        company=company.name,
        description=environment.description,
        environment=environment.id,
        difficulty=environment.difficulty,
        language=environment.language,
        date=company.timeline.today,
        documents=corpus.count,
        checksum=corpus.digest.hexdigest(),
        people=tuple(one.person for one in company.staff.everyone),
        personas={task: one.person.username for task, one in company.personas.items()},
    )
    unnamed_index.rename(index_folder(paths, manifest.checksum))
    save(paths.manifest, manifest)
