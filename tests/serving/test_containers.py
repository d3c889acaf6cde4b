import json
import shutil
import subprocess
import tarfile
from io import BytesIO

import httpx
import pytest
import yaml

import testbed

PARAPHRASE = "dairy cargo squashed by haulier"


@pytest.fixture(scope="module")
def own(world, engine, tmp_path_factory):
    """A copy, so that `down` here does not stop the containers of other tests."""
    path = shutil.copytree(world.path, tmp_path_factory.mktemp("up") / "w")
    yield testbed.World(path, search="hybrid")
    testbed.down(path)


def containers(engine, world):
    return engine.containers.list(
        all=True, filters={"label": f"enterprise-testbed.world={world.path}"}
    )


def test_the_container_is_confined_and_holds_no_key(own, engine):
    testbed.up(own)
    (container,) = containers(engine, own)
    assert container.exec_run("id -u").output.strip() != b"0"
    assert container.exec_run("ls /world").output.split() == [b"cache", b"corpus"]
    for place in ("/world/corpus/new", "/app/new"):
        assert container.exec_run(["touch", place]).exit_code
    seed = str(own.key.seed)
    assert not container.exec_run(
        "find / -xdev -name answers.json -o -name ledger.jsonl"
    ).output.count(b".json")
    with tarfile.open(fileobj=BytesIO(b"".join(container.get_archive("/world")[0]))) as held:
        contents = [held.extractfile(one).read() for one in held if one.isfile()]
    assert len(contents) > 200
    assert not [
        one for one in contents if b'"late-share"' in one or f'"seed": {seed}'.encode() in one
    ]
    assert {at["HostIp"] for bound in container.ports.values() for at in bound} == {"127.0.0.1"}
    assert container.exec_run(container.attrs["Config"]["Healthcheck"]["Test"][1:]).exit_code == 0


def test_hybrid_search_finds_a_paraphrase_with_no_network(own, engine, facts):
    wanted = facts["email"][0]
    assert wanted not in [
        hit.id for hit in testbed.World(own.path).tools().search(PARAPHRASE, 1000)
    ]
    found = httpx.get(f"{testbed.up(own).browser}v1/search", params={"query": PARAPHRASE}).json()
    assert "317 pallets" in next(hit["text"] for hit in found["results"] if hit["id"] == wanted)
    (container,) = containers(engine, own)
    (network,) = container.attrs["NetworkSettings"]["Networks"]
    assert (
        engine.networks.get(network).attrs["Options"][
            "com.docker.network.bridge.enable_ip_masquerade"
        ]
        == "false"
    )
    # With no network at all, a fresh process in the container ranks the same.
    engine.networks.get(network).disconnect(container)
    search = [
        "/venv/bin/python",
        "-m",
        "testbed",
        "search",
        "/world",
        PARAPHRASE,
        "--search=hybrid",
        "--json",
    ]
    again = json.loads(container.exec_run(search, stderr=False).output)
    assert [hit["id"] for hit in again["results"]] == [hit["id"] for hit in found["results"]]
    testbed.down(own)


def test_several_run_side_by_side_and_down_leaves_nothing(own, engine):
    one, other = testbed.up(own), testbed.up(own, task="carrier-review")
    assert testbed.up(own) == one
    assert one.http != other.http
    assert httpx.get(f"{one.http}/v1/people", auth=(other.user, other.password)).status_code == 401
    shutil.move(own.path, moved := own.path.with_name("old"))
    shutil.copytree(moved, own.path)
    assert testbed.up(own) != one  # built again, so the old mounts are stale
    testbed.up(own, task="carrier-review")
    assert testbed.down(own) == 2
    assert not containers(engine, own)
    assert not engine.networks.list(filters={"label": f"enterprise-testbed.world={own.path}"})


def test_a_container_that_cannot_start_says_why_and_is_removed(world, engine, tmp_path):
    broken = testbed.World(shutil.copytree(world.path, tmp_path / "w"))
    (broken.build_indexes()[0] / "meta.json").write_text("?")
    with pytest.raises(testbed.TestbedError, match="index cannot be read"):
        testbed.up(broken)
    assert not containers(engine, broken)


def test_the_compose_file_mounts_no_key(needs):
    compose = needs(shutil.which("docker-compose"), "docker-compose")
    command = [compose, "-f", testbed.__path__[0] + "/../docker/compose.yaml", "config"]
    service = yaml.safe_load(subprocess.check_output(command, env={"WORLD": "/w"}))["services"][
        "company"
    ]
    sources = [
        one["source"] if isinstance(one, dict) else one.split(":")[0] for one in service["volumes"]
    ]
    assert sorted(sources) == ["/w/cache", "/w/corpus"]


def test_without_docker_the_message_points_to_serve(world, monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    with pytest.raises(testbed.TestbedError, match=r"not installed or not running.*testbed serve"):
        testbed.up(world)
