"""The connection to Docker, with its failures in plain words."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import docker
from docker.errors import APIError, DockerException
from requests import RequestException

from testbed.model.errors import TestbedError

LABEL = "enterprise-testbed"
"""On every image, container and network that testbed makes."""


@contextmanager
def engine() -> Iterator[docker.DockerClient]:
    try:
        client = docker.from_env()
    except DockerException as failure:
        cause = (
            "you may not use it"
            if "Permission" in str(failure)
            else "it is not installed or not running"
        )
        raise TestbedError(
            f"Docker cannot be reached: {cause}. If its socket is elsewhere, set DOCKER_HOST. "
            "'testbed serve' opens the same doors without Docker."
        ) from None
    try:
        with closing(client):
            yield client
    except (DockerException, RequestException) as failure:
        reason = failure.explanation if isinstance(failure, APIError) else failure
        raise TestbedError(f"Docker failed: {reason}") from None
