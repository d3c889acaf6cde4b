"""Native DrawingML charts, which Word, Excel and PowerPoint all use: writing and reading."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from lxml import etree

from testbed.formats.lines import places, row, shown, shown_float, tidy
from testbed.formats.office.markup import CHART, DRAWING, escape, markup, number_format
from testbed.formats.palette import palette, slice_colour
from testbed.model.document import Chart, Look

_MOST_LABELLED_POINTS = 12
_C = f"{{{CHART}}}"


def chart_part(chart: Chart, look: Look, size: int, sheet: str = "Sheet1", first: int = 2) -> str:
    """The chart, whose labels and values are in columns A and B of a sheet from row `first`."""
    colours = palette(look.accent)
    count = len(chart.values)
    prefix = escape("'{}'!".format(sheet.replace("'", "''")))
    code = number_format(max(map(places, chart.values)))
    data = markup("office", "chart_data").format(
        sheet=prefix,
        first=first,
        last=first + count - 1,
        count=count,
        code=code,
        labels=_points(map(escape, chart.labels)),
        values=_points(f"{value:f}" for value in chart.values),
    )
    slices = "".join(
        f'<c:dPt><c:idx val="{index}"/><c:bubble3D val="0"/><c:spPr><a:solidFill>'
        f'<a:srgbClr val="{slice_colour(colours["accent"], index)}"/>'
        "</a:solidFill></c:spPr></c:dPt>"
        for index in range(count if chart.kind == "pie" else 0)
    )
    area = markup("office", f"chart_{chart.kind}").format(
        name=f"<c:tx><c:v>{escape(chart.title)}</c:v></c:tx>",
        data=data,
        slices=slices,
        labels=markup("office", "chart_labels").format(
            code=code,
            position="t" if chart.kind == "line" else "outEnd",
            shown=int(count <= _MOST_LABELLED_POINTS),
        ),
        axes=markup("office", "chart_axes").format(code=code, **colours),
        **colours,
    )
    return markup("office", "chart").format(
        title=escape(chart.title), area=area, size=size * 100, larger=size * 120, **colours
    )


def _points(texts: Iterable[str]) -> str:
    return "".join(f'<c:pt idx="{n}"><c:v>{text}</c:v></c:pt>' for n, text in enumerate(texts))


def chart_lines(space: etree._Element) -> Iterator[str]:
    """The title, then a row for each category. Several series get a row of their names first."""
    for paragraph in space.iterfind(f"{_C}chart/{_C}title//{{{DRAWING}}}p"):
        yield tidy("".join(paragraph.itertext(f"{{{DRAWING}}}t", with_tail=False)))
    series = list(space.iter(f"{_C}ser"))
    if not series:
        return
    if len(series) > 1:
        yield row(["", *(one.findtext(f"{_C}tx//{_C}v", "") for one in series)])
    labels = _cached(series[0], "cat") or _cached(series[0], "xVal")
    columns = [_cached(one, "val") or _cached(one, "yVal") for one in series]
    for index in sorted(set(labels).union(*columns)):
        yield row([labels.get(index, ""), *(_number(values.get(index, "")) for values in columns)])


def _cached(series: etree._Element, role: str) -> dict[int, str]:
    points = series.iterfind(f"{_C}{role}//{_C}pt")
    return {int(point.attrib["idx"]): point.findtext(f"{_C}v", "") for point in points}


def _number(text: str) -> str:
    try:
        number = Decimal(text)
    except ArithmeticError:  # a gap, or an error such as #N/A
        return text
    return shown(number) if len(text) < 16 else shown_float(float(number))
