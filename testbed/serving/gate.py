"""Who is let in: one credential for each trial."""

from dataclasses import dataclass
from hashlib import sha256

from testbed.model.doors import new_secret
from testbed.model.errors import InputError
from testbed.store.tools import Door, Tools
from testbed.store.trace import Trace
from testbed.store.view import View
from testbed.store.world import World

MAX_TRIALS = 10_000


@dataclass(frozen=True)
class Pass:
    password: str
    view: View
    trace: Trace

    def belongs_to(self, user: str) -> bool:
        return user.casefold() in (self.view.user.username, self.view.user.email)

    def tools(self, door: Door) -> Tools:
        return Tools(self.view, self.trace, door)


class Gate:
    def __init__(self, world: World, admin: str) -> None:
        self.world, self._admin = world, _digest(admin)
        self._passes: dict[bytes, Pass] = {}

    def admit(self, task: str | None, trace: Trace, password: str | None = None) -> Pass:
        if len(self._passes) >= MAX_TRIALS:
            raise InputError(f"{MAX_TRIALS:,} trials are open. End some first.")
        admitted = Pass(password or new_secret(), self.world.view(task), trace)
        self._passes[_digest(admitted.password)] = admitted
        return admitted

    def find(self, password: str, user: str | None = None) -> Pass | None:
        found = self._passes.get(_digest(password))
        return found if found and (user is None or found.belongs_to(user)) else None

    def dismiss(self, admitted: Pass) -> None:
        self._passes.pop(_digest(admitted.password), None)
        admitted.trace.end()

    def close(self) -> None:
        for admitted in list(self._passes.values()):
            self.dismiss(admitted)

    def is_admin(self, token: str) -> bool:
        return _digest(token) == self._admin


def _digest(secret: str) -> bytes:
    """Comparing digests takes no time that would tell how much of a guess was right."""
    return sha256(secret.encode(errors="replace")).digest()
