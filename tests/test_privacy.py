"""Nothing leaves the machine by default, and no API key is written anywhere."""

import re
import shutil
import subprocess
import sys

import testbed

EVERYTHING = """
import sys, testbed, urllib.request
world = testbed.generate(sys.argv[1], "w", documents=30)
testbed.audit(world)
testbed.World("w", search="hybrid").tools().search("late deliveries")
with testbed.serve(world) as server:
    urllib.request.urlopen(server.doors.http + "/health").read()
runs = [testbed.run(world, agent, agent) for agent in ("baseline", "oracle")]
testbed.compare(*runs), testbed.diagnose(runs[0].path), testbed.view(runs, "view.html")
testbed.export(world, "text", "text")
testbed.plant(sys.argv[1], "text", "planted")
"""


def test_the_default_path_connects_to_nothing_beyond_loopback(needs, judged, carrier, tmp_path):
    """Watched at the system calls, since several libraries are not written in Python."""
    strace = needs(shutil.which("strace"), "strace")
    judged("The models are downloaded now, if they are not here yet.")
    watch = [strace, "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg", "-o", "calls"]
    subprocess.run([*watch, sys.executable, "-c", EVERYTHING, carrier], cwd=tmp_path, check=True)
    calls = (tmp_path / "calls").read_text()
    assert set(re.findall(r'inet_(?:addr\(|pton\(AF_INET6, )"(.*?)"', calls)) == {"127.0.0.1"}
    assert "htons(53)" not in calls


LEAKY = """
import os
def research(task, tools):
    key = os.environ["OPENAI_API_KEY"]
    print(key)
    tools.search(key)
    if os.path.exists("again"):
        raise ValueError(key)
    open("again", "w")
    return f"My key is {key}."
"""


def test_no_api_key_is_written_to_a_world_a_run_a_trace_or_a_page(
    endpoint, carrier, write, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    endpoint.answer = lambda _, shown: {"parts": shown["parts"]} if "parts" in shown else 401
    world = testbed.generate(carrier, "w", documents=30, writer="scribe")
    agent = f"{write(LEAKY, 'agent.py')}:research"
    run = testbed.run(world, agent, "run", repeats=2, judge="llm:judge")
    assert (run.failed, run.unscored) == (1, 1)  # and the endpoint's refusal echoed the key
    testbed.export_traces(run, "traces.json")
    testbed.view(run, "view.html")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path for path in files if b"sk-very-secret" in path.read_bytes()] == []
