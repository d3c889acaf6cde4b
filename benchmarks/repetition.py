"""How much a world's text repeats itself.

    python benchmarks/repetition.py WORLD...

Prints how far xz compresses the first 2 MB of the shuffled corpus, and the share of the commonest
sentence of eight or more words once names and numbers are masked.
"""

import argparse
import lzma
import random
import re
from collections import Counter

import testbed

SAMPLE = 2_000_000
SIGNATURE_OR_QUOTE = re.compile(r"(?ms)^(?:--|On [^\n]* wrote:)$.*")
# Masking every capitalised word, first words too, can only make sentences look more alike.
NAME_OR_NUMBER = re.compile(r"\b[A-Z][\w'&-]*(?: [A-Z][\w'&-]*)*|[£$€]?\d[\d,.:%-]*")


def compression(texts: list[str]) -> float:
    shuffled = random.Random(0).sample(texts, len(texts))
    sample = "\n".join(shuffled).encode()[:SAMPLE]
    return len(sample) / len(lzma.compress(sample, preset=9 | lzma.PRESET_EXTREME))


def sentences(texts: list[str]) -> Counter[str]:
    """A table's cells count one by one."""
    counted: Counter[str] = Counter()
    for text in texts:
        for sentence in re.split(
            r"\n(?:- )?|(?<=[.!?]) | ?\| ?|\d\): ", SIGNATURE_OR_QUOTE.sub("", text)
        ):
            masked = NAME_OR_NUMBER.sub("X", sentence)
            if len(masked.split()) >= 8:
                counted[masked] += 1
    return counted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worlds", nargs="+", type=testbed.World)
    for world in parser.parse_args().worlds:
        tools = world.tools()
        texts = [tools.fetch(entry.id).text for entry in world.entries()]
        counted = sentences(texts)
        commonest, count = counted.most_common(1)[0]
        print(
            f"{world.manifest.environment}: {sum(map(len, texts)) / 1e6:.1f} MB, "
            f"xz {compression(texts):.2f}x, commonest of {counted.total():,} sentences "
            f"{count / counted.total():.3%}: {commonest}"
        )


if __name__ == "__main__":
    main()
