import json
import subprocess
import sys
from dataclasses import dataclass

import httpx
import pytest

import testbed

TASK = "carrier-review"


@dataclass
class Company:
    """A served world, with one trial of the task that the test has to itself."""

    served: testbed.Served
    doors: testbed.Doors

    @property
    def http(self):
        return httpx.Client(base_url=self.doors.http, auth=(self.doors.user, self.doors.password))

    def admin(self, method, path="", **options):
        token = {"Authorization": f"Bearer {self.served.admin}"}
        return httpx.request(
            method, f"{self.served.http}/admin/trials{path}", headers=token, **options
        )

    def admit(self, **trial):
        return Company(self.served, testbed.Doors(**self.admin("POST", json=trial).json()))

    @property
    def calls(self):
        lines = self.admin("GET", f"/{self.doors.password}").text.splitlines()
        return [testbed.Call.model_validate_json(line) for line in lines]


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    """Has one fact in each app."""
    scenario = __file__.replace("conftest.py", "everywhere.yaml")
    return testbed.generate(
        scenario, tmp_path_factory.mktemp("served") / "w", seed=3, documents=300
    )


@pytest.fixture(scope="session")
def facts(world):
    """By source: the id of the document, and the value that it holds."""
    insights = world.key.tasks[0].insights
    return {one.source: (one.evidence[0][0].document, one.value) for one in insights}


@pytest.fixture(scope="session", params=["serve", "up"])
def served(request, world):
    command = [sys.executable, "-m", "testbed", request.param, world.path, "--task", TASK, "--json"]
    if request.param == "up":
        request.getfixturevalue("engine")
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield testbed.Served(**json.loads(process.stdout.readline()))
        finally:
            process.terminate()
            if request.param == "up":
                testbed.down(world)


@pytest.fixture
def company(served):
    return Company(served, served).admit(task=TASK)


@pytest.fixture(scope="session")
def server(world):
    with testbed.serve(world, task=TASK) as started:
        yield started


@pytest.fixture
def local(server):
    """As `company`, for what does not depend on where the server runs."""
    return Company(server.doors, server.admit(TASK))


@pytest.fixture(scope="session")
def closed(world):
    """For each app, a document that the persona may not read."""
    rights = set(world.persona(TASK).rights)
    return {e.app: e for e in world.catalog if not rights & set(e.readers) and not e.parent}
