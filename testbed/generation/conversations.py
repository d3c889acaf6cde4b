"""Composing chat threads and chains of mail from their genre's turns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from testbed.generation.scene import Scene
from testbed.generation.staff import Colleague
from testbed.generation.writer.drafts import Reword, reworded
from testbed.model.genre import TurnPlan

_LONG_WORD = re.compile(r"(?<= )[a-z]{7,}(?=[ ,.])")


@dataclass(frozen=True, slots=True)
class Message:
    speaker: Colleague
    listener: Colleague
    sent: datetime
    paragraphs: tuple[str, ...]


def converse(
    scene: Scene, turns: Sequence[TurnPlan], reword: Reword | None, after: datetime | None = None
) -> list[Message]:
    messages = list(_messages(scene, turns, after))
    if not reword:
        return messages
    new = iter(reworded(scene, [text for one in messages for text in one.paragraphs], reword))
    return [replace(m, paragraphs=tuple(next(new) for _ in m.paragraphs)) for m in messages]


def _messages(scene: Scene, turns: Sequence[TurnPlan], after: datetime | None) -> Iterator[Message]:
    rng, chat = scene.rng, scene.brief.source == "chat"
    speakers = [scene.cast[turn.by] for turn in turns]
    moment = after or datetime.combine(scene.day, time(9)) + timedelta(
        seconds=rng.randrange(22_000)
    )
    for n, (turn, speaker) in enumerate(zip(turns, speakers, strict=True)):
        others = [*reversed(speakers[:n]), *speakers[n:], scene.cast["peer"], scene.cast["lead"]]
        scene.speaker, scene.listener = speaker, next(one for one in others if one is not speaker)
        paragraphs = _paragraphs(scene, turn.text)
        if not paragraphs and not chat:
            paragraphs = _paragraphs(scene, ["{acknowledgement}"])
        if paragraphs:
            pause = 20 + rng.expovariate(1 / 240) if chat else rng.randrange(240, 7200)
            moment = speaker.at_work(moment + timedelta(seconds=int(pause)), rng)
            yield Message(speaker, scene.listener, moment, paragraphs)


def mail_body(scene: Scene, message: Message, signed: bool, quoted: str) -> str:
    def habitual(pool: str) -> str:
        lines = scene.pool(pool)
        line = lines[message.speaker.habit % len(lines)]
        return scene.sentence(line)

    everyone = scene.genre.audience != "participants" and not quoted
    greeting = habitual("greeting-all" if everyone else "greeting")
    closing = "\n".join(part.strip() for part in habitual("sign-off").split("/"))
    signature = "\n".join(part.strip() for part in habitual("signature").split("/"))
    parts = (greeting, *message.paragraphs, closing, f"-- \n{signature}" if signed else "", quoted)
    return "\n\n".join(part for part in parts if part) + "\n"


def quotation(scene: Scene, message: Message, body: str) -> str:
    day = scene.company.speller.day(message.sent.date())
    said = {"sent": f"{day} {message.sent:%H:%M}", "sender": message.speaker.person.name}
    line = scene.company.library.phrases["quotation"][0].format_map(said)
    return "\n".join([line, *(f"> {text}".rstrip() for text in body.splitlines())])


def _paragraphs(scene: Scene, lines: Sequence[str]) -> tuple[str, ...]:
    paragraphs: list[list[str]] = [[]]
    for line in lines:
        if line == "/":
            paragraphs.append([])
            continue
        facts = len(scene.told)
        if text := scene.sentence(line):
            # Facts stay as they were written, so that they can be found again in the file.
            paragraphs[-1].append(text if len(scene.told) > facts else _in_voice(scene, text))
    return tuple(" ".join(sentences) for sentences in paragraphs if sentences)


def _in_voice(scene: Scene, text: str) -> str:
    rng, company = scene.rng, scene.company
    hurried = scene.speaker.voice in ("casual", "brisk")
    if scene.speaker.voice == "casual" and scene.brief.source == "chat":
        short = company.library.language.abbreviations
        text = " ".join(short.get(w, w) if rng.random() < 0.6 else w for w in text.split(" "))
    words = list(_LONG_WORD.finditer(text)) if hurried else []
    if words and rng.random() < company.environment.noise.typos:
        word = rng.choice(words)
        at = rng.randrange(word.start() + 2, word.end() - 2)
        text = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
    return text
