"""The one image that serves every world. It holds this release's code and no world."""

from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import docker
from docker.errors import BuildError, ImageNotFound

from testbed.model.bundled import DOCKER, ENVIRONMENTS, PACKAGE
from testbed.model.errors import TestbedError
from testbed.model.progress import Progress
from testbed.serving.containers.engine import LABEL, archive

_BASE_LABEL = f"{LABEL}.base"


def ensure_image(client: docker.DockerClient, base: str | None, progress: Progress) -> str:
    """Its tag, which is named for what goes in, so that changed code is built afresh."""
    files = _context()
    digest = sha256(b"".join(name.encode() + content for name, content in sorted(files.items())))
    tag = f"{LABEL}:{digest.hexdigest()[:12]}"
    try:
        if base in (None, client.images.get(tag).labels.get(_BASE_LABEL)):
            return tag
    except ImageNotFound:
        pass
    progress("Building the image, once", 0, 1)
    try:
        client.images.build(
            fileobj=archive(files),
            custom_context=True,
            dockerfile="docker/Dockerfile",
            tag=tag,
            buildargs={"BASE": base} if base else {},
            forcerm=True,
        )
    except BuildError as failure:
        said = "".join(
            str(line.get("stream", "")) for line in failure.build_log if isinstance(line, dict)
        )
        raise TestbedError(
            f"The image could not be built: {failure.msg}\n{said[-1500:].strip()}\n"
            "If the base image cannot be pulled, name a local one with Python 3.11+ in --base."
        ) from None
    progress("Building the image, once", 1, 1)
    return tag


def _context() -> dict[str, bytes]:
    """Laid out as a checkout is, so that one Dockerfile serves both."""
    files = {"docker/Dockerfile": (DOCKER / "Dockerfile").read_bytes()}
    for folder in (PACKAGE, ENVIRONMENTS):
        for path in folder.rglob("*"):
            inside = path.relative_to(folder)
            if path.is_file() and inside.parts[0] != "data" and "__pycache__" not in inside.parts:
                files[Path(folder.name, inside).as_posix()] = path.read_bytes()
    # The container reads indexes that were built here, so it gets the versions installed here.
    lines = (DOCKER / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pinned = (f"{name}=={version(name)}\n" for name in lines if not name.startswith("#"))
    return files | {"docker/requirements.txt": "".join(pinned).encode()}
