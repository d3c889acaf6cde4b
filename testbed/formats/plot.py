"""A chart as plain shapes, for PDF and SVG to draw. The origin is at the top left."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, cos, floor, log10, sin, tau
from typing import Literal

from testbed.formats.lines import shown, shown_float
from testbed.formats.measure import estimate, shorten, wrap
from testbed.formats.palette import Palette, slice_colour
from testbed.model.document import Chart

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Shape:
    points: tuple[Point, ...]
    colour: str
    stroke: float = 0
    """The thickness of a line. A shape without one is filled."""


@dataclass(frozen=True, slots=True)
class Label:
    x: float
    y: float
    text: str
    anchor: Literal["start", "middle", "end"]


def plot(
    chart: Chart, width: float, height: float, size: float, colours: Palette
) -> tuple[list[Shape], list[Label]]:
    """The shapes, and the labels to be set over them in the given font size."""
    marks = list((_pie if chart.kind == "pie" else _series)(chart, width, height, size, colours))
    return (
        [mark for mark in marks if isinstance(mark, Shape)],
        [mark for mark in marks if isinstance(mark, Label)],
    )


def _pie(
    chart: Chart, width: float, height: float, size: float, colours: Palette
) -> Iterator[Shape | Label]:
    radius = min(height, width / 2) / 2 - 4
    x, y = radius + 8, height / 2
    total = float(sum(map(abs, chart.values))) or 1
    pitch = max(size, min(1.9 * size, height / len(chart.labels)))
    key_x, key_y = 2 * radius + 28, max(size, y - pitch * (len(chart.labels) - 1) / 2)
    start = 0.0
    for index, (label, value) in enumerate(zip(chart.labels, chart.values, strict=True)):
        colour = slice_colour(colours["accent"], index)
        sweep = tau * abs(float(value)) / total
        steps = ceil(sweep * 10) or 1
        angles = (start + sweep * step / steps for step in range(steps + 1))
        arc = ((x + radius * sin(angle), y - radius * cos(angle)) for angle in angles)
        yield Shape(((x, y), *arc), colour)
        start += sweep
        if key_y < height:
            yield _box(key_x, key_y - size / 2, key_x + size, key_y + size / 2, colour)
            text = shorten(f"{label}: {shown(value)}", (width - key_x) / size - 1.6)
            yield Label(key_x + 1.6 * size, key_y + size / 3, text, "start")
        key_y += pitch


def _series(
    chart: Chart, width: float, height: float, size: float, colours: Palette
) -> Iterator[Shape | Label]:
    values = [float(value) for value in chart.values]
    ticks = _ticks(min(0, *values), max(0, *values))
    left = size * (max(estimate(shown_float(tick)) for tick in ticks) + 1)
    top, bottom = 1.6 * size, height - 3.4 * size

    def level(value: float) -> float:
        return bottom - (bottom - top) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        yield Shape(((left, level(tick)), (width, level(tick))), colours["rule"], 0.5)
        yield Label(left - size / 2, level(tick) + size / 3, shown_float(tick), "end")
    slot = (width - left) / len(values)
    points = tuple((left + slot * (n + 0.5), level(value)) for n, value in enumerate(values))
    if chart.kind == "line":
        yield Shape(points, colours["accent"], 1.8)
        yield from (_box(x - 2, y - 2, x + 2, y + 2, colours["accent"]) for x, y in points)
    else:
        half = min(0.32 * slot, 4 * size)
        yield from (_box(x - half, y, x + half, level(0), colours["accent"]) for x, y in points)
    if all(estimate(shown(value)) * size < slot for value in chart.values):
        for (x, y), value in zip(points, chart.values, strict=True):
            yield Label(x, y - 0.6 * size, shown(value), "middle")
    longest = max(map(estimate, " ".join(chart.labels).split(" ")))
    # Where the axis is crowded, only some of the categories are named.
    every = ceil((min(longest, 6) + 0.3) * size / slot) if len(values) > 8 else 1
    room = every * slot / size - 0.2
    for (x, _), label in zip(points[::every], chart.labels[::every], strict=True):
        first, *rest = wrap(label, room)
        yield Label(x, bottom + 1.5 * size, first.rstrip(), "middle")
        if rest:
            yield Label(x, bottom + 2.7 * size, shorten("".join(rest), room), "middle")


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that enclose the range."""
    if low == high:
        return [0, 1]
    rough = (high - low) / 5
    unit = 10.0 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= rough)
    return [step * n for n in range(floor(low / step), ceil(high / step) + 1)]


def _box(left: float, top: float, right: float, bottom: float, colour: str) -> Shape:
    return Shape(((left, top), (right, top), (right, bottom), (left, bottom)), colour)
