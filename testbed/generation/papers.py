"""Composing a text, deck, workbook or page from its genre's plan."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import partial

from testbed.generation.chance import dice
from testbed.generation.history import Event
from testbed.generation.scene import Scene
from testbed.generation.subjects import Subject
from testbed.generation.tables import figures
from testbed.model.document import (
    Block,
    Bullets,
    Cell,
    Fields,
    Look,
    Paper,
    Paragraph,
    Section,
    Table,
)
from testbed.model.genre import BlockPlan, PartPlan

_ACCENTS = ("1F3864", "0B5563", "2E5E3E", "7A1F2B", "4A3B78", "1D5C96", "8A4B14", "37474F")
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def compose_paper(scene: Scene) -> Paper:
    company, genre, rng = scene.company, scene.genre, scene.rng
    outside = {"subject": scene.subject.name, "press": _publisher(scene)}.get(genre.by)
    organisation = outside or company.name
    title = scene.kept["title"] = scene.one_of(genre.title)
    subtitle = scene.one_of(genre.subtitle)
    sections = tuple(section for part in genre.parts for section in _sections(scene, part))
    house = dice(company.seed, "look", organisation, "" if outside else scene.topic.domain)
    first, last = scene.speaker.hours
    byline = {"subject": "{contact}", "press": "{journalist}"}.get(genre.by, "{me.full}")
    return Paper(
        title=title,
        subtitle=subtitle,
        organisation=organisation,
        author=scene.sentence(byline),
        written=datetime.combine(scene.day, time(first))
        + timedelta(seconds=rng.randrange((last - first - 2) * 3600)),
        footer="" if outside else scene.one_of(scene.pool("footer")),
        look=Look(genre.layout, house.random() < 0.35, house.choice(_ACCENTS)),
        sections=sections,
    )


def _publisher(scene: Scene) -> str:
    if scene.genre.by != "press":
        return ""
    company = scene.company
    rng = dice(company.seed, "publisher", scene.topic.domain, scene.rng.randrange(2))
    return f"{rng.choice(company.publishers)} {rng.choice(company.library.phrases['publication'])}"


def _sections(scene: Scene, part: PartPlan) -> Iterator[Section]:
    holds_fact = any(block.holds_fact or block.figures for block in part.blocks)
    if scene.rng.random() >= part.chance and not (holds_fact and scene.pending):
        return
    for _ in _repeats(scene, part):
        heading = scene.one_of(part.heading)
        if part.heading and not heading:
            if not (holds_fact and scene.pending):
                continue
            heading = scene.one_of(scene.pool("other-business"))
        if blocks := tuple(block for plan in part.blocks for block in _blocks(scene, plan)):
            yield Section(heading, blocks)


def _repeats(scene: Scene, plan: PartPlan | BlockPlan) -> Iterator[None]:
    """Yields once for each repeat, with the scene turned to that repeat's subject and event."""
    rng, history = scene.rng, scene.company.history
    count = rng.randint(*plan.times)
    turns: list[tuple[Subject, Event | None]] = [(scene.subject, scene.event)] * count
    if plan.each == "event":
        events = history.current(scene.topic.id, scene.subject, scene.day)
        turns = [(scene.subject, event) for event in events[:count]]
    elif plan.each == "subject":
        turns, seen = [(scene.subject, scene.event)], {scene.event and scene.event.name}
        for subject in scene.others[: count - 1]:
            # One storyline twice in a document would show that both came from the same mould.
            events = history.current(scene.topic.id, subject, scene.day)
            event = next((event for event in events if event.name not in seen), None)
            seen.add(event and event.name)
            turns.append((subject, event))
        rng.shuffle(turns)
    for subject, event in turns:
        with scene.turned_to(subject, event):
            yield


def _blocks(scene: Scene, plan: BlockPlan) -> list[Block]:
    needed = (plan.holds_fact or plan.figures) and scene.pending
    if scene.rng.random() >= plan.chance and not needed:
        return []
    if plan.figures:
        chart = scene.rng.random() < plan.chart
        return scene.attempt(partial(figures, scene, plan.figures, chart)) or []
    if plan.fields:
        pairs = (
            (scene.sentence(label), scene.one_of(lines)) for label, lines in plan.fields.items()
        )
        return [Fields(filled)] if (filled := tuple(pair for pair in pairs if all(pair))) else []
    if plan.table:
        return _table(scene, plan)
    lines = plan.text or plan.bullets or plan.steps
    groups = [[text for text in map(scene.sentence, lines) if text] for _ in _repeats(scene, plan)]
    if plan.text:
        return [Paragraph(" ".join(sentences)) for sentences in groups if sentences]
    items = tuple(item for sentences in groups for item in sentences)
    return [Bullets(items, numbered=bool(plan.steps))] if items else []


def _table(scene: Scene, plan: BlockPlan) -> list[Block]:
    def row() -> tuple[Cell, ...]:
        texts = (scene.finished(lines) for lines in plan.table.values())
        return tuple(date.fromisoformat(t) if _ISO_DAY.fullmatch(t) else t for t in texts)

    scene.in_table = True
    rows = [filled for _ in _repeats(scene, plan) if (filled := scene.attempt(row))]
    scene.in_table = False
    rows.sort(key=lambda cells: [cell for cell in cells if isinstance(cell, date)])
    return [Table("", tuple(map(scene.sentence, plan.table)), tuple(rows))] if rows else []
