"""Rewrites the gallery from the real generator: `python docs/make_gallery.py`.

Needs LibreOffice, Chromium, poppler and ImageMagick.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from testbed import formats
from testbed.generation.background import plan_corpus
from testbed.generation.brief import Brief
from testbed.generation.company import found_company
from testbed.generation.inputs import check_together, find_environment
from testbed.generation.telling import Teller
from testbed.generation.writing import Writer, Written

DOCS = Path(__file__).parent
SEED, DOCUMENTS, ENVIRONMENT = 12, 5000, "food"
OPENING = f"""\
# Gallery

One document of each genre from a `{ENVIRONMENT}` company of {DOCUMENTS:,} documents, as the
generator wrote it. `python docs/make_gallery.py` makes this page.
"""


def call(*command: str | Path) -> None:
    subprocess.run(command, check=True, capture_output=True)


def picture(written: Written, out: Path) -> None:
    """The first two pages, or the first four slides."""
    source = written.document.entry.source
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        file = folder / f"document{formats.SUFFIX[source]}"
        file.write_bytes(written.content)
        if source in ("wiki", "web"):
            shot = f"--screenshot={folder / 'page-1.png'}"
            call("chromium", "--headless", "--no-sandbox", "--window-size=1000,900", shot, file)
        else:
            if source != "pdf":
                call("soffice", "--headless", "--convert-to", "pdf", "--outdir", folder, file)
            last = "5" if source == "pptx" else "2"
            call(
                "pdftoppm",
                "-png",
                "-r",
                "70",
                "-l",
                last,
                file.with_suffix(".pdf"),
                folder / "page",
            )
        pages = sorted(folder.glob("page-*.png"))
        pages = pages[:1] + pages[2:] if len(pages) == 5 else pages
        layout = ("-tile", f"{min(len(pages), 2)}x", "-geometry", "+3+3", "-background", "gray80")
        call("montage", *pages, *layout, folder / "all.png")
        call("convert", folder / "all.png", "-resize", "1100x900>", "-quality", "70", out)


def main() -> None:
    environment = find_environment(ENVIRONMENT)
    company, _ = found_company(SEED, environment, check_together([], environment), [], DOCUMENTS)
    chosen: dict[str, Brief] = {}
    for brief in plan_corpus(company, Teller(company), [], DOCUMENTS):
        if (
            brief.delivery == "filed"
            and brief.source == company.library.genres[brief.genre].sources[0]
        ):
            chosen.setdefault(brief.genre, brief)
    shutil.rmtree(DOCS / "gallery", ignore_errors=True)
    (DOCS / "gallery").mkdir()
    writer, page = Writer(company), [OPENING]
    for genre in company.library.genres:
        brief = chosen[genre]
        written = writer.write(brief, len(page))[0][-1]
        page.append(f"## {genre} ({brief.source})\n")
        if brief.source in ("email", "chat"):
            page.append(f"```text\n{written.document.text}\n```\n")
        else:
            picture(written, DOCS / "gallery" / f"{genre}.webp")
            page.append(f"![{written.document.entry.title}](gallery/{genre}.webp)\n")
    (DOCS / "gallery.md").write_text("\n".join(page), encoding="utf-8")


if __name__ == "__main__":
    main()
