"""Having a language model reword a world's documents."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from testbed.generation.brief import Brief
from testbed.generation.company import Company
from testbed.generation.writer.drafts import Draft
from testbed.generation.writer.vetting import Vetter
from testbed.generation.writing import Writer
from testbed.llm.endpoint import Endpoint, UnusableReplyError
from testbed.model.errors import TestbedError
from testbed.model.progress import Progress
from testbed.model.storage import write_whole
from testbed.model.usage import Usage

_PROMPT = Path(__file__).parent / "prompts" / "reword.md"
_BYTES_PER_TOKEN, _SCHEMA_TOKENS = 4, 60
_MOST_REFUSED, _FEWEST_REFUSED = 0.25, 10


class _Reply(BaseModel):
    parts: list[str]


@dataclass(frozen=True)
class Estimate:
    """What is still to be asked, if every reply is accepted the first time."""

    calls: int
    cached: int
    input_tokens: int
    output_tokens: int


class WriterModel:
    """A model that rewords each document around placeholders, for `generate`.

    Args:
        model: A model's name or an endpoint.
        approve: Is shown the estimate before the first call, and may raise to stop there.

    Attributes:
        usage: What it has spent.
        reworded: How many texts and conversations it has reworded.
        refused: How many keep the library's wording, since no reply for them passed the checks.
    """

    def __init__(
        self, model: str | Endpoint, approve: Callable[[Estimate], object] = lambda _: None
    ) -> None:
        self.endpoint = (
            model if isinstance(model, Endpoint) else Endpoint(model.removeprefix("llm:"))
        )
        self._approve, self._prompt = approve, _PROMPT.read_text(encoding="utf-8")
        self.usage, self.reworded, self.refused = Usage(), 0, 0

    @contextmanager
    def resuming(self, out: Path, fresh_seed: int) -> Iterator[int]:
        """The private seed of an unfinished build at `out`, whose replies are already paid for."""
        if not (cache := self.endpoint.cache):
            yield fresh_seed
            return
        path = cache.path(("seed", str(out.resolve())))
        if not path.is_file():
            write_whole(path, str(fresh_seed))
        yield int(path.read_text(encoding="utf-8"))
        path.unlink(missing_ok=True)

    def wordings(
        self, company: Company, briefs: Sequence[Brief], plain: Iterable[str], progress: Progress
    ) -> dict[Draft, Sequence[str]]:
        """The parts to use for each draft that these briefs give."""
        drafts = _drafts(company, briefs, progress)
        vetter, cache = Vetter(company, plain), self.endpoint.cache
        materials = {draft: _material(draft, company) for draft in drafts}
        world = vetter.fingerprint
        scopes = {draft: f"{world}/{draft.topic}" for draft in drafts}
        keys = {
            d: self.endpoint.request(self._prompt, materials[d], _Reply, scopes[d]) for d in drafts
        }
        wordings: dict[Draft, Sequence[str]] = {draft: draft.parts for draft in drafts}
        # A refusal is part of a finished world too, which must come out the same again.
        wanted = [d for d in drafts if not (cache and cache.get(("refused", keys[d])))]
        self._estimate([materials[d] for d in wanted if not (cache and cache.get(keys[d]))], drafts)

        def ask(draft: Draft) -> tuple[_Reply, Usage] | UnusableReplyError:
            def check(reply: _Reply) -> None:
                vetter.check(draft, [part.strip() for part in reply.parts])

            try:
                return self.endpoint.ask(
                    self._prompt, materials[draft], _Reply, check, scopes[draft]
                )
            except UnusableReplyError as refusal:
                return refusal

        refused: list[Draft] = []
        pool = ThreadPoolExecutor(self.endpoint.concurrency)
        try:
            for done, (draft, got) in enumerate(zip(wanted, pool.map(ask, wanted), strict=True), 1):
                if isinstance(got, UnusableReplyError):
                    refused.append(draft)
                    self.usage += got.usage
                    if len(refused) > _MOST_REFUSED * max(
                        done, min(len(drafts), 4 * _FEWEST_REFUSED)
                    ):
                        raise TestbedError(f"{len(refused)} of {done} documents failed. {got}")
                else:
                    wordings[draft] = [part.strip() for part in got[0].parts]
                    self.usage += got[1]
                progress("Asking the writer model", done, len(wanted))
        except TestbedError as failure:
            pool.shutdown(cancel_futures=True)  # replies on their way are paid for, so keep them
            advice = "No world was made. The same command goes on from the replies so far."
            raise TestbedError(f"{failure}\n{advice}") from None
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        for draft in refused:
            if cache:
                cache.put(("refused", keys[draft]), "refused")
        self.reworded += len(wanted) - len(refused)
        self.refused += len(drafts) - len(wanted) + len(refused)
        return wordings

    def _estimate(self, materials: Sequence[str], drafts: Sequence[Draft]) -> None:
        said = sum(len(one.encode()) for one in materials) // _BYTES_PER_TOKEN
        opening = len(self._prompt.encode()) // _BYTES_PER_TOKEN + _SCHEMA_TOKENS
        calls = len(materials)
        self._approve(Estimate(calls, len(drafts) - calls, said + calls * opening, said))


def _drafts(company: Company, briefs: Sequence[Brief], progress: Progress) -> list[Draft]:
    seen: dict[Draft, Sequence[str]] = {}
    writer = Writer(company, lambda draft: seen.setdefault(draft, draft.parts))
    for done, brief in enumerate(briefs, 1):
        writer.write(brief, 0)
        progress("Drafting", done, len(briefs))
    return list(seen)


def _material(draft: Draft, company: Company) -> str:
    material = {
        "language": company.library.language.name,
        "trade": company.environment.trade,
        "kind": draft.kind,
        "sentences": dict(draft.sentences),
        "parts": draft.parts,
    }
    return json.dumps(material, ensure_ascii=False)
