"""A LlamaIndex pipeline that indexes a folder, with its reports scored afterwards.

python examples/folder_rag.py world reports
testbed score world reports --out runs/rag
"""

import os
import sys
import tempfile
from pathlib import Path

from llama_index.core import SimpleDirectoryReader
from llama_index.core.node_parser import SentenceSplitter
from llama_index.llms.openai_like import OpenAILike
from llama_index.retrievers.bm25 import BM25Retriever

import testbed


def answer(question: str, prompt: str, folder: str) -> str:
    nodes = SentenceSplitter(chunk_size=512)(SimpleDirectoryReader(folder).load_data())
    found = BM25Retriever.from_defaults(nodes=nodes, similarity_top_k=20).retrieve(question)
    sources = "\n\n".join(f"[{one.metadata['file_name']}]\n{one.text}" for one in found)
    model = OpenAILike(
        model=os.environ["TESTBED_MODEL"],
        api_base=os.environ.get("OPENAI_BASE_URL"),
        is_chat_model=True,
    )
    return model.complete(f"{prompt}\nThese are the sources:\n\n{sources}").text


if __name__ == "__main__":
    world, reports = testbed.World(sys.argv[1]), Path(sys.argv[2])
    reports.mkdir(exist_ok=True)
    for task in world.tasks:
        with tempfile.TemporaryDirectory() as scratch:
            testbed.export(world, "text", f"{scratch}/files", task=task.id)
            report = answer(task.question, task.prompt, f"{scratch}/files")
        (reports / f"{task.id}.md").write_text(report, encoding="utf-8")
