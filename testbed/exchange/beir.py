"""A world as a BEIR data set: its corpus, each task's question, and where the evidence is."""

import json
from collections.abc import Iterable
from pathlib import Path

from testbed.store.world import World


def write(folder: Path, world: World, task: str | None) -> None:
    tasks = [world.key.task(task)] if task else world.key.tasks
    documents = world.view(task).documents()
    write_lines(
        folder / "corpus.jsonl",
        ({"_id": one.entry.id, "title": one.entry.title, "text": one.text} for one in documents),
    )
    write_lines(folder / "queries.jsonl", ({"_id": one.id, "text": one.question} for one in tasks))
    judged = "".join(
        f"{one.id}\t{document}\t1\n" for one in tasks for document in sorted(one.relevant)
    )
    (folder / "qrels").mkdir()
    (folder / "qrels" / "test.tsv").write_bytes(f"query-id\tcorpus-id\tscore\n{judged}".encode())


def write_lines(path: Path, records: Iterable[object]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.writelines(json.dumps(record).encode() + b"\n" for record in records)
