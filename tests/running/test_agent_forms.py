"""Agents as files, commands, endpoints and containers, at their best and at their worst."""

import json
import os
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import psutil
import pytest

import testbed

MISBEHAVING = """
import ctypes, json, os, subprocess, sys, time
from pathlib import Path

def act(folder):
    nth = len(list(Path(folder).glob("*.turn")))
    Path(folder, f"{nth}.turn").touch()
    if nth in (0, 4):
        child = subprocess.Popen(["sleep", "600"], start_new_session=True)
        Path(folder, f"{nth}.pid").write_text(str(child.pid))
    while nth == 0:
        pass
    if nth == 1:
        ctypes.string_at(0)
    while nth == 2:
        print("flood " * 10000)
    if nth == 3:
        raise ValueError("no quota on " + os.environ["MY_API_KEY"])
    return "Fine."

def research(task, tools):
    tools.search("freight")
    return act(os.environ["TURNS"])

if __name__ == "__main__":
    print(act(os.environ["TURNS"]))
"""


def alive(pid):
    return psutil.pid_exists(pid) and psutil.Process(pid).status() != "zombie"


@pytest.mark.parametrize("form", ["{}:research", f"cmd:{sys.executable} {{}}"])
def test_a_misbehaving_agent_costs_only_its_own_trial(drawn_world, lenient, write, tmp_path, form):
    agent = form.format(write(MISBEHAVING, "agent.py"))
    env = {"TURNS": str(tmp_path), "MY_API_KEY": "sk-not-to-be-stored"}
    run = testbed.run(drawn_world, agent, tmp_path / "run", judge=lenient, timeout=4, env=env)
    errors = [score.error for score in run.scores]
    for error, cause in zip(
        errors, ("time limit", "signal 11", "printing 50 MB", "no quota on [secret]"), strict=False
    ):
        assert cause in error
    assert errors[4:] == [None, None]
    assert not [file for file in tmp_path.glob("*.pid") if alive(int(file.read_text()))]
    stored = [file.read_bytes() for file in run.path.rglob("*") if file.is_file()]
    assert max(map(len, stored)) < 100_000
    assert not [one for one in stored if b"sk-not-to-be-stored" in one]
    assert form.startswith("cmd") or [trial.calls for trial in run.trials] == [1] * 6


def test_a_file_agent_keeps_its_state_and_has_every_tool(drawn_world, lenient, write, tmp_path):
    agent = write(
        "import httpx, testbed\nfrom concurrent.futures import ThreadPoolExecutor\nturns = []\n"
        "async def research(task, tools):\n"
        "    turns.append(task.id)\n"
        "    queries = [f'late {n}' for n in range(8)]\n"
        "    assert all(ThreadPoolExecutor(8).map(tools.search, queries))\n"
        "    httpx.get(tools.doors.browser + 'v1/people').raise_for_status()\n"
        "    try:\n        tools.fetch('nothing')\n    except testbed.InputError:\n        pass\n"
        "    usage = {'prompt_tokens': len(turns), 'cost': 0.5}\n"
        "    return testbed.Report(str(len(tools.calls)), usage, log=[task])\n",
        "agent.py",
    )
    run = testbed.run(drawn_world, f"{agent}:research", tmp_path / "run", judge=lenient)
    assert {folder.report() for *_, folder in run.planned()} == {"10"}
    assert (run.usage.input_tokens, run.usage.cost) == (21, 3)
    assert run.record.version.startswith("sha256:")


def test_a_function_is_abandoned_at_its_time_limit(plain_world, lenient, tmp_path):
    release, late = threading.Event(), []

    def agent(task, tools):
        release.wait()
        with pytest.raises(testbed.TestbedError) as refusal:
            tools.search("freight")
        late.append(refusal)

    run = testbed.run(plain_world, agent, tmp_path / "run", judge=lenient, timeout=0.1)
    release.set()
    assert "time limit" in run.scores[0].error
    while not late:
        time.sleep(0.01)
    assert "has ended" in str(late[0].value)


def test_a_command_starts_in_an_empty_folder_with_its_task(
    plain_world, lenient, write, tmp_path, monkeypatch
):
    write(
        "import json, os, sys, urllib.request\n"
        "given = json.load(open(sys.argv[1]))\n"
        "urllib.request.urlopen(given['doors']['browser'] + 'v1/search?query=late')\n"
        "seen = [os.listdir(), sys.stdin.read() == given['prompt'], "
        "sorted(given['task']), str(os.environ)]\n"
        "print('chatter')\njson.dump(seen, open('report.md', 'w'))\n",
        "agent.py",
    )
    monkeypatch.chdir(tmp_path)
    run = testbed.run(
        plain_world, f"cmd:{sys.executable} agent.py {{task_file}}", "run", judge=lenient
    )
    files, prompted, fields, environment = json.loads(run.folder(0, "carrier-review").report())
    assert (files, prompted, run.trials[0].calls) == ([], True, 1)
    assert fields == sorted(testbed.Task.model_fields)
    assert str(plain_world.path) not in environment


def test_a_prompt_stays_one_argument(plain_world, lenient, tmp_path):
    run = testbed.run(plain_world, "cmd:printf %s {prompt}", tmp_path / "run", judge=lenient)
    assert run.folder(0, "carrier-review").report() == plain_world.tasks[0].prompt


class Service(BaseHTTPRequestHandler):
    def do_POST(self):
        given = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        httpx.get(given["doors"]["browser"] + "v1/people", verify=False)
        status, body = next(self.server.replies)
        self.send_response(status if self.headers["Authorization"] == "Bearer open" else 401)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def test_an_endpoint(plain_world, lenient, tmp_path, monkeypatch):
    monkeypatch.setenv("TESTBED_AGENT_TOKEN", "open")
    wrapped = json.dumps({"report": "late", "usage": {"input_tokens": "many"}})
    with ThreadingHTTPServer(("127.0.0.1", 0), Service) as service:
        service.replies = iter(
            [(200, "late"), (200, wrapped), (500, "Oops"), (200, '{"answer": "late"}')]
        )
        threading.Thread(target=service.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{service.server_port}/research?key=private"
        run = testbed.run(plain_world, url, tmp_path / "run", judge=lenient, repeats=4)
        service.shutdown()
    assert [score.found for score in run.scores] == [("late",), ("late",), (), ()]
    assert [score.error for score in run.scores[2:]] == [
        "It answered 500: Oops",
        "Its JSON has no 'report', only: answer.",
    ]
    assert [trial.calls for trial in run.trials] == [1] * 4
    assert "private" not in run.record.agent
    with pytest.raises(testbed.InputError, match="No agent answers"):
        testbed.run(plain_world, url, tmp_path / "other")


def test_a_container_reaches_the_company_and_has_no_way_to_the_key(
    plain_world, lenient, engine, tmp_path
):
    code = (
        "import json, os, urllib.request; given = json.load(open('{task_file}')); "
        "hits = json.load(urllib.request.urlopen("
        "given['doors']['browser'] + 'v1/search?query=late')); "
        "print(json.dumps([len(hits['results']), os.environ['MINE'], open('/proc/mounts').read()]))"
    )
    base = os.environ["TESTBED_BASE_IMAGE"]
    options = {"judge": lenient, "env": {"MINE": "given"}, "repeats": 2, "concurrency": 2}
    run = testbed.run(
        plain_world, f'docker:{base} python3 -c "{code}"', tmp_path / "run", **options
    )
    for *_, folder in run.planned():
        assert folder.trial().error is None
        hits, mine, mounts = json.loads(folder.report())
        assert (hits, mine, "/world" in mounts) == (10, "given", False)
        assert [call.tool for call in folder.calls()] == ["search"]
    hung = testbed.run(
        plain_world, f"docker:{base} sleep 600", tmp_path / "hung", judge=lenient, timeout=2
    )
    assert "time limit" in hung.scores[0].error
    mine = {"label": "enterprise-testbed.run"}
    assert not engine.containers.list(all=True, filters=mine) + engine.networks.list(filters=mine)


def test_an_agent_may_spawn_processes_and_its_version_covers_its_neighbours(
    plain_world, lenient, write, tmp_path, monkeypatch
):
    monkeypatch.setenv("SERVICE_PASSWORD", 'pä"ss-w0rd')
    agent = write(
        "import multiprocessing, os, neighbour\n"
        "def secret(_):\n    return os.environ['SERVICE_PASSWORD']\n"
        "def research(task, tools):\n"
        "    with multiprocessing.get_context('spawn').Pool(1) as pool:\n"
        "        return {'report': 'Fine.', 'log': pool.map(secret, [1])}\n",
        "spawning.py",
    )
    write("", "neighbour.py")
    options = {"judge": lenient, "timeout": 60, "resume": True}
    run = testbed.run(plain_world, f"{agent}:research", tmp_path / "run", **options)
    assert (run.folder(0, "carrier-review").path / "log.json").read_text() == '["[secret]"]'
    with pytest.raises(testbed.InputError, match="started with the env"):
        testbed.run(plain_world, f"{agent}:research", tmp_path / "run", env={"A": "b"}, **options)
    write("changed = True", "neighbour.py")
    with pytest.raises(testbed.InputError, match="started with the version"):
        testbed.run(plain_world, f"{agent}:research", tmp_path / "run", **options)
