"""Prints the tables of docs/speed.md. Every world gets a fresh seed.

python benchmarks/speed [--phantom-wiki PATH] [--docker] [--million] [--only PART] [--work DIR]
"""

import argparse
import os
import platform
import tempfile
from pathlib import Path

import doors
import generating
import meaning
import scaling

PLAIN, BY_SIZE = ("Result",), ("10,000 documents", "100,000 documents")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--phantom-wiki", type=Path, help="its phantom-wiki-generate command")
parser.add_argument("--docker", action="store_true", help="time `up` too")
parser.add_argument("--million", action="store_true", help="needs 15 GB of disk")
parser.add_argument("--only", action="append", help="a table's name")
parser.add_argument("--work", type=Path, help="keep the worlds here, and use those that are")
given = parser.parse_args()

print(f"{os.cpu_count()} cores, {platform.platform()}, Python {platform.python_version()}")
with tempfile.TemporaryDirectory() as scratch:
    work = given.work or Path(scratch)
    small, large = (work / str(size) for size in (generating.SMALL, generating.LARGE))
    tables = {
        "peers": (PLAIN, generating.against_peers(Path(scratch), given.phantom_wiki)),
        "growth": (PLAIN, generating.growth(work)),
        "interfaces": (BY_SIZE, doors.interfaces(small, large, given.docker)),
        "semantic": (PLAIN, meaning.semantic(work)),
        "stages": (PLAIN, scaling.stages(work, small, large)),
        "million": (PLAIN, generating.million(work)),
    }
    for name in given.only or list(tables)[: None if given.million else -1]:
        columns, rows = tables[name]
        print(
            f"\n| {name.title()} | {' | '.join(columns)} | Target |\n|{'---|' * (len(columns) + 2)}"
        )
        for row in rows:
            print(f"| {' | '.join(row)} |", flush=True)
