"""Admitting trials to a running server and collecting their traces, for a harness."""

from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from testbed.model.doors import Doors, Imap
from testbed.model.errors import NotFoundError
from testbed.serving import web
from testbed.serving.gate import Gate, Pass
from testbed.store.signature import Signature

_Count = Annotated[int, Field(ge=0, le=1_000_000)]


def routes(imap_port: int) -> list[Route]:
    async def admit(request: Request) -> Response:
        admitted = trial(web.gate(request), **_ADMIT.checked(await web.json_object(request)))
        imap = Imap(host=request.url.hostname or "", port=imap_port)
        doors = Doors.at(web.site(request), imap, admitted.view.user.username, admitted.password)
        return JSONResponse(doors.model_dump(), 201)

    def trace(request: Request) -> Response:
        gate = web.gate(request)
        if not (admitted := gate.find(request.path_params["password"])):
            raise NotFoundError("No open trial has this password.")
        if request.method == "DELETE":
            gate.dismiss(admitted)
        return Response(admitted.trace.jsonl(), media_type="application/jsonl")

    return [
        Route("/admin/trials", admit, methods=["POST"]),
        Route("/admin/trials/{password}", trace, methods=["GET", "DELETE"]),
    ]


def trial(
    gate: Gate, task: str | None = None, repeat: _Count = 1, max_calls: _Count | None = None
) -> Pass:
    return gate.admit(task, gate.world.trace(task, repeat, max_calls))


_ADMIT = Signature(trial)
