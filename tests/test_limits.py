"""Past a limit the refusal is clear, and comes within caps on memory and processor time."""

import subprocess
import sys
import zipfile

import openpyxl
import pytest

import testbed

resource = pytest.importorskip("resource")
CAPS = {resource.RLIMIT_DATA: 1_500_000_000, resource.RLIMIT_CPU: 60}


def capped(*arguments, caps=CAPS):
    def cap():
        for kind, most in caps.items():
            resource.setrlimit(kind, (most, most))

    line = [sys.executable, "-B", "-m", "testbed", *map(str, arguments)]
    done = subprocess.run(line, capture_output=True, text=True, preexec_fn=cap)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stderr


@pytest.fixture(scope="module")
def bomb(tmp_path_factory):
    """An archive whose main part unpacks to 400 MB."""
    path = tmp_path_factory.mktemp("bomb") / "bomb.zip"
    archive = zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("word/document.xml", "w") as part:
        for _ in range(400):
            part.write(b"<a/>" * 250_000)
    return path.read_bytes()


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n"
        + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
        "id: " + "[" * 500_000 + "]" * 500_000,
    ],
    ids=["aliases", "nesting"],
)
def test_yaml_that_expands_without_end(text, write):
    status, said = capped("validate", write(text))
    assert (status, "nesting" in said) == (2, True)


def test_a_zip_bomb_in_a_planted_folder_is_left_out(bomb, carrier, write, tmp_path):
    write("Our carriers are reviewed each quarter by the logistics team.", "own/notes.txt")
    (tmp_path / "own" / "plan.docx").write_bytes(bomb)
    status, said = capped("plant", carrier, "--into", tmp_path / "own", "--out", tmp_path / "w")
    assert (status, "plan.docx" in said, "200 MB" in said) == (0, True, True)


@pytest.mark.parametrize("name", ["report.docx", "scenarios.xlsx", "log.eval"])
def test_a_zip_bomb_in_any_other_place(bomb, plain_world, tmp_path, name):
    (tmp_path / name).write_bytes(bomb)
    command = {"r": ["score", plain_world.path], "s": ["validate"], "l": ["diagnose"]}[name[0]]
    status, said = capped(*command, tmp_path / name)
    assert (status, "200 MB" in said) == (2, True)


def test_a_workbook_with_one_cell_in_its_far_corner(carrier, write, tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "question", "stray"
    write("Our carriers are reviewed each quarter by the logistics team.", "own/notes.txt")
    book.save(tmp_path / "own" / "sparse.xlsx")
    status, said = capped("validate", tmp_path / "own" / "sparse.xlsx")
    assert (status, "cells" in said) == (2, True)
    status, said = capped("plant", carrier, "--into", tmp_path / "own", "--out", tmp_path / "w")
    assert (status, "sparse.xlsx" in said) == (0, True)


def test_a_report_of_100_mb(plain_world, tmp_path):
    with (tmp_path / "report.md").open("wb") as report:
        report.truncate(100_000_000)
    status, said = capped("score", plain_world.path, tmp_path / "report.md")
    assert (status, "limit of 2 MB" in said) == (2, True)


def test_a_huge_query(plain_world):
    status, said = capped("search", plain_world.path, "late " * 20_000)
    assert (status, "4000" in said.replace(",", "")) == (2, True)


@pytest.mark.parametrize("room", [2_000, 60_000, 150_000])
def test_a_full_disk_leaves_no_world_and_keeps_the_old_one(carrier, tmp_path, room):
    """With so many bytes for a file, a document, the catalog or the index has no room."""
    old = testbed.generate(carrier, tmp_path / "w", documents=30).manifest
    words = ("generate", carrier, "--out", tmp_path / "w", "--documents", 400, "--overwrite")
    status, said = capped(*words, caps={resource.RLIMIT_FSIZE: room})
    assert (status, "too large" in said or "disk full" in said) == (3, True)
    assert [one.name for one in tmp_path.iterdir()] == ["w"]
    assert testbed.World(tmp_path / "w").manifest == old


def test_a_run_that_fills_the_disk_resumes(plain_world, tmp_path):
    words = ("run", plain_world.path, "--agent", "dump", "--out", tmp_path / "r")
    assert capped(*words, caps={resource.RLIMIT_FSIZE: 5_000})[0] == 3
    assert (testbed.Run(tmp_path / "r").unscored, list(tmp_path.glob("r/trials/*"))) == (1, [])
    assert testbed.run(plain_world, "dump", tmp_path / "r", resume=True).unscored == 0
