import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import testbed


def ids(hits):
    return [hit.id for hit in hits]


@pytest.fixture(scope="module", params=["semantic", "hybrid"])
def world(request, plain_world):
    return testbed.World(plain_world.path, search=request.param)


def test_pages_come_from_one_ranking(world):
    tools = world.tools()
    whole = ids(tools.search("tardy consignments from the haulier", 100))
    paged = [
        ids(tools.search("tardy consignments from the haulier", 20, n)) for n in range(0, 100, 20)
    ]
    assert [one for page in paged for one in page] == whole
    assert len(set(whole)) == 100


def test_rights_filters_and_quotes_hold(world):
    rights = set(world.persona("carrier-review").rights)
    readable = {entry.id for entry in world.catalog if rights & set(entry.readers)}
    tools = world.tools("carrier-review")
    assert set() < set(ids(tools.search("staff pay", 1000))) <= readable
    assert not set(ids(world.tools().search("staff pay", 1000))) <= readable
    assert {hit.app for hit in tools.search("staff pay", app="chat")} == {"chat"}
    quoted = tools.search('tardy "Norhaven Freight"', 100)
    assert quoted
    assert all(
        "Norhaven Freight" in (one := tools.fetch(hit.id)).text + one.title for hit in quoted
    )
    assert tools.search("  ") == []


def test_another_process_ranks_the_same_whatever_a_dotenv_says(world, tmp_path):
    expected = ids(world.tools().search("squashed cargo", 60))
    (tmp_path / ".env").write_text("CHROMA_API_IMPL=chromadb.api.fastapi.FastAPI\nOTHER=1\n")
    command = [
        sys.executable,
        "-m",
        "testbed",
        "search",
        world.path,
        "squashed cargo",
        "--limit=60",
    ]
    printed = subprocess.check_output(
        [*command, "--search", world.setup.search, "--json"], cwd=tmp_path
    )
    assert [hit["id"] for hit in json.loads(printed)["results"]] == expected


class Letters(BaseHTTPRequestHandler):
    """An embedding model that counts letters."""

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.texts += asked["input"]
        vectors = (
            [1 + text.count(c) for c in "abcdefghijklmnopqrstuvwxyz"] for text in asked["input"]
        )
        data = [{"index": n, "embedding": vector} for n, vector in enumerate(vectors)]
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"data": data[::-1]}).encode())

    def log_message(self, *_):
        pass


def test_an_endpoint_embeds_the_corpus_once(carrier, write, tmp_path, monkeypatch):
    environment = write("id: mine\nSearch: Semantic\nembedding: letters", "environment.yaml")
    path = testbed.generate(
        carrier, tmp_path / "w", seed=3, documents=40, environment=environment
    ).path
    with ThreadingHTTPServer(("127.0.0.1", 0), Letters) as endpoint:
        endpoint.texts, told = [], []
        threading.Thread(target=endpoint.serve_forever, daemon=True).start()
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{endpoint.server_port}/v1")
        testbed.World(path).engine(lambda *progress: told.append(progress))
        assert told[-1][1:] == (len(endpoint.texts),) * 2
        sentence = next(t for t in endpoint.texts if t.startswith("Notice to end the Norhaven"))
        endpoint.texts = []
        assert sentence in testbed.World(path).tools().search(sentence)[0].text
        assert endpoint.texts == [sentence]
        endpoint.shutdown()
