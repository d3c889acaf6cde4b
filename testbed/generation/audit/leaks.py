"""Whether the corpus holds anything that belongs to the key."""

import re
from collections.abc import Iterator

from testbed.generation.audit.shelf import Shelf

_SECRET_DIGITS = 10
"""A shorter seed is no secret, and could be any number."""


def leaks(shelf: Shelf) -> Iterator[str]:
    paths, seed = shelf.world.paths, str(shelf.world.key.seed)
    listed = {paths.corpus / one.entry.path for one in shelf.documents.values()}
    for path in sorted(set(paths.corpus.rglob("*")) - listed - {paths.manifest, paths.catalog}):
        if not path.is_dir() and path.name != ".DS_Store":
            yield f"{path} is in the corpus and not in its catalog."
    described = (path.read_text(encoding="utf-8") for path in (paths.manifest, paths.catalog))
    texts = (*described, *(one.text for one in shelf.documents.values()))
    if len(seed) >= _SECRET_DIGITS and any(seed in text for text in texts):
        yield "The corpus holds the seed."
    for task, fact in shelf.facts():
        for at in (way[0] for way in fact.evidence if way[0].document in shelf.documents):
            entry = shelf.documents[at.document].entry
            named = f"{entry.path} {entry.name}"
            telling = re.search(r"\d[%.,]|[£$€]", fact.value or "") and shelf.gives(named, fact)
            if telling or f"{task.id}/{fact.id}" in named or f"{task.id}-{fact.id}" in named:
                yield f"{task.id}/{fact.id} is given away by the path {entry.path}."
