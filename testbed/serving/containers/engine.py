"""The connection to Docker, with its failures in plain words."""

import tarfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO

import docker
from docker.errors import APIError, DockerException
from requests import RequestException

from testbed.model.errors import TestbedError

LABEL = "enterprise-testbed"
"""On every image, container and network that testbed makes."""


@contextmanager
def engine() -> Iterator[docker.DockerClient]:
    try:
        client = docker.from_env(max_pool_size=100)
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
    with explained(), closing(client):
        yield client


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (DockerException, RequestException) as failure:
        reason = failure.explanation if isinstance(failure, APIError) else failure
        raise TestbedError(f"Docker failed: {reason}") from None


def archive(files: dict[str, bytes]) -> BytesIO:
    packed = BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, BytesIO(content))
    packed.seek(0)
    return packed
