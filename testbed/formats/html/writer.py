"""A paper as a self-contained wiki page or web page."""

from functools import cache

from jinja2 import Environment

from testbed.formats.html.templating import templates_of
from testbed.formats.lines import byline, grid, numeric_columns, shown
from testbed.formats.palette import palette
from testbed.formats.plot import Shape, plot
from testbed.model.document import Paper


def write_wiki(paper: Paper) -> bytes:
    return _render("wiki.html", paper)


def write_web(paper: Paper) -> bytes:
    return _render("web.html", paper)


def _render(name: str, paper: Paper) -> bytes:
    template = _environment().get_template(name)
    return template.render(paper=paper, colours=palette(paper.look.accent)).encode()


@cache
def _environment() -> Environment:
    environment = templates_of("testbed.formats.html")
    environment.filters.update(
        byline=byline,
        grid=grid,
        kind=lambda block: type(block).__name__,
        numeric_columns=numeric_columns,
        plot=plot,
        points=_points,
        shown=shown,
    )
    return environment


def _points(shape: Shape) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
