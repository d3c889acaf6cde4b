"""A language model's verdicts, by the prompts in `scoring/prompts/`."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from typing import TypeVar, get_args

from testbed.judging.citations import Cited, citations, scattershot
from testbed.judging.claims import Claim, read_report
from testbed.judging.cues import cues_for
from testbed.judging.judge import Judgement, fact_verdict
from testbed.judging.llm.material import described, excerpt, locate, material, without_orders
from testbed.judging.llm.replies import (
    ClaimReplies,
    ClaimReply,
    FactReplies,
    FactReply,
    QualityReply,
)
from testbed.judging.sources import Sources
from testbed.llm.endpoint import Endpoint
from testbed.model.bundled import SCORING
from testbed.model.key import KeyFact, KeyTask
from testbed.model.score import Criterion, Rating, Verdict
from testbed.model.usage import Usage
from testbed.store.world import World
from testbed.values.reading import reader_for

T = TypeVar("T")
Spent = tuple[T, Usage]
_CLAIMS_PER_CALL = 8


class LlmJudge:
    def __init__(self, endpoint: Endpoint | None = None) -> None:
        self._endpoint = endpoint or Endpoint()
        paths = sorted((SCORING / "prompts").glob("*.md"))
        self._prompts = {path.stem: path.read_text(encoding="utf-8") for path in paths}
        version = sha256("".join(self._prompts.values()).encode()).hexdigest()[:6]
        self.name = f"llm-{version}:{self._endpoint.model}"
        self.concurrency = self._endpoint.concurrency

    def judge(self, world: World, task: KeyTask, report: str) -> Judgement:
        cues, sources = cues_for(task.language), Sources(world.index)
        report = without_orders(report, read_report(report, cues).claims, cues)
        parsed = read_report(report, cues)
        unread = (one.span[0] for one in parsed.claims if one.words_before >= task.word_limit)
        body, facts = report[: next(unread, None)], (*task.insights, *task.distractors)
        cited = [(claim, citations(claim, parsed, sources)) for claim in parsed.claims]
        pool = ThreadPoolExecutor(self.concurrency)
        try:
            found = pool.submit(self._facts, "insights", task.question, task.insights, facts, body)
            taken = pool.submit(
                self._facts, "distractors", task.question, task.distractors, facts, report
            )
            quality = pool.submit(self._quality, task, report)
            batches = [
                pool.submit(self._claims, cited[n : n + _CLAIMS_PER_CALL], task.language)
                for n in range(0, len(cited), _CLAIMS_PER_CALL)
            ]
            spent = [found.result()[1], taken.result()[1], quality.result()[1]]
            return Judgement(
                insights=found.result()[0],
                distractors=taken.result()[0],
                claims=tuple(verdict for batch in batches for verdict in batch.result()[0]),
                quality=quality.result()[0],
                usage=sum([*spent, *(batch.result()[1] for batch in batches)], Usage()),
            )
        finally:
            pool.shutdown(cancel_futures=True)

    def states(self, text: str, statement: str) -> Verdict:
        fact = KeyFact(id="statement", text=statement, kind="stated")
        return self._facts("insights", "", [fact], [fact], text)[0][0]

    def supports(self, text: str, statement: str) -> Verdict:
        shown = [{"id": "1", "text": statement, "cites": ["source"]}]
        (reply,), _ = self._ask_about(shown, {"source": text})
        holds = reply.verdict == "supported"
        return Verdict(about=statement, holds=holds, reason=reply.reason, passage=reply.passage)

    def _facts(
        self,
        kind: str,
        question: str,
        asked: Sequence[KeyFact],
        facts: Sequence[KeyFact],
        text: str,
    ) -> Spent[tuple[Verdict, ...]]:
        def check(replies: FactReplies) -> None:
            _one_each(replies.verdicts, (fact.id for fact in asked))
            for one in replies.verdicts:
                if one.holds and not locate(one.quote, text):
                    raise ValueError(f"the quote for '{one.id}' is not in the report.")

        given = {
            fact.id: FactReply(id=fact.id, quote="", reason="The report is empty.", holds=False)
            for fact in asked
        }
        usage = Usage()
        if asked and text.strip():
            shown = material(
                question=question, **{kind: [described(f, facts) for f in asked]}, report=text
            )
            replies, usage = self._endpoint.ask(self._prompts[kind], shown, FactReplies, check)
            given = {one.id: one for one in replies.verdicts}
        verdicts = []
        for fact in asked:
            reply = given[fact.id]
            span = locate(reply.quote, text)
            verdicts.append(
                fact_verdict(fact, reply.holds, reply.reason, span, span and text[slice(*span)])
            )
        return tuple(verdicts), usage

    def _claims(self, batch: Sequence[tuple[Claim, Cited]], language: str) -> Spent[list[Verdict]]:
        said = " ".join(claim.text for claim, _ in batch)
        documents = [one for _, cited in batch for group in cited.groups for one in group]
        shown = [
            {
                "id": str(n),
                "context": " / ".join((*claim.headings, *claim.before[-2:])),
                "text": claim.text,
                "cites": [one.entry.id for group in cited.groups for one in group],
            }
            for n, (claim, cited) in enumerate(batch, 1)
        ]
        texts = {one.entry.id: excerpt(one, said, reader_for(language)) for one in documents}
        replies, usage = self._ask_about(shown, texts)
        return [
            _claim_verdict(claim, cited, reply)
            for (claim, cited), reply in zip(batch, replies, strict=True)
            if reply.verdict != "not factual"
        ], usage

    def _ask_about(
        self, claims: Sequence[Mapping[str, object]], sources: dict[str, str]
    ) -> Spent[list[ClaimReply]]:
        replies, usage = self._endpoint.ask(
            self._prompts["claims"],
            material(sources=sources, claims=claims),
            ClaimReplies,
            lambda reply: _one_each(reply.verdicts, (str(claim["id"]) for claim in claims)),
        )
        return sorted(replies.verdicts, key=lambda one: int(one.id)), usage

    def _quality(self, task: KeyTask, report: str) -> Spent[dict[Criterion, Rating]]:
        if not report.strip():
            empty = Rating(value=0, reason="The report is empty.")
            return dict.fromkeys(get_args(Criterion), empty), Usage()
        shown = material(
            persona=task.persona,
            question=task.question,
            word_limit=task.word_limit,
            words=len(report.split()),
            known_answers=[fact.text for fact in task.insights],
            report=report,
        )
        reply, usage = self._endpoint.ask(
            self._prompts["quality"], shown, QualityReply, lambda _: None
        )
        return {
            name: Rating(value=(one.rating - 1) / 4, reason=one.reason)
            for name in get_args(Criterion)
            for one in [getattr(reply, name)]
        }, usage


def _one_each(replies: Sequence[FactReply | ClaimReply], ids: Iterable[str]) -> None:
    if sorted(one.id for one in replies) != (wanted := sorted(ids)):
        raise ValueError(f"give exactly one verdict for each of these ids: {', '.join(wanted)}.")


def _claim_verdict(claim: Claim, cited: Cited, reply: ClaimReply) -> Verdict:
    """Whatever the model says, only a citation that resolves can support a claim."""
    backing = [g for g in cited.groups if any(one.entry.id in reply.sources for one in g)]
    holds, problem = reply.verdict == "supported", None
    if not cited.groups:
        problem = cited.problem
    elif holds:
        problem = scattershot(max(len(backing), 1), len(cited.groups))
    documents = [one for group in (*backing, *cited.groups) for one in group]
    places = (
        (one.entry.id, passage.locator)
        for one in documents
        for passage in one.passages
        if locate(reply.passage, passage.text)
    )
    document, locator = next(places, (documents[0].entry.id if documents else None, None))
    return Verdict(
        about=claim.text,
        holds=holds and not problem,
        reason=problem or reply.reason,
        span=claim.span,
        quote=claim.text,
        document=document,
        locator=locator,
        passage=reply.passage if locator else None,
    )
