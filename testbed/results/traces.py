"""A run's trials, opened for diagnosis."""

import json
from collections.abc import Iterator
from contextlib import suppress

from testbed.diagnosis.attempt import Attempt
from testbed.diagnosis.readers.files import from_data
from testbed.diagnosis.transcript import Step, Transcript
from testbed.diagnosis.trials import from_calls
from testbed.judging.report_files import as_judged
from testbed.model.errors import InputError
from testbed.model.score import Score
from testbed.model.trial import RunWorld
from testbed.running.rescoring import ELSEWHERE
from testbed.running.run_folder import Run, TrialFolder
from testbed.store.world import World


def transcript_of(folder: TrialFolder) -> Transcript:
    """Its calls, merged with any log that the agent handed over, and then its report."""
    log, unread = None, None
    if (path := folder.path / "log.json").is_file():
        try:
            log = from_data(json.loads(path.read_bytes()))[0]
        except (InputError, ValueError) as failure:
            unread = f"The agent's log was left out: {failure}"
    transcript = from_calls(folder.calls(), log)
    transcript.path, transcript.note = str(folder.path), unread
    transcript.add(Step("agent", as_judged(folder.report())))
    return transcript


def attempt_of(run: Run, world: World, folder: TrialFolder, score: Score) -> Attempt:
    task, transcript = world.key.task(score.task), transcript_of(folder)
    transcript.brief = task.prompt
    return Attempt(world, task, score, transcript, observed=run.record.agent != ELSEWHERE)


def worlds_of(*runs: Run) -> dict[str, World]:
    """By checksum, those that any of the runs can still find."""
    found: dict[str, World] = {}
    for run in runs:
        for listed in run.record.worlds:
            with suppress(InputError):
                found[listed.checksum] = found.get(listed.checksum) or run.world(listed)
    return found


def scored(run: Run) -> Iterator[tuple[RunWorld, TrialFolder, Score]]:
    for (listed, _, folder), score in zip(run.planned(), run.scores, strict=True):
        if score.status != "unscored":
            yield listed, folder, score
