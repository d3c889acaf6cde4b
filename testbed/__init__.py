"""A private synthetic company with planted answers, for evaluating research agents."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from testbed.diagnosis.readers.files import read_traces
    from testbed.exchange.drbench_in import import_drbench
    from testbed.exchange.export import export
    from testbed.generation.audit.audit import Audit, audit
    from testbed.generation.authoring import (
        init,
        list_environments,
        list_measures,
        list_scenarios,
        schema,
        validate,
    )
    from testbed.generation.build import generate
    from testbed.generation.draws import generate_worlds
    from testbed.generation.own.plant import Planting, plant
    from testbed.generation.writer.drafting import draft
    from testbed.generation.writer.model import Estimate, WriterModel
    from testbed.judging.calibration import Calibration, calibrate
    from testbed.judging.judge import Judge, Judgement
    from testbed.judging.llm.judge import LlmJudge
    from testbed.judging.offline import OfflineJudge
    from testbed.judging.scoring import score
    from testbed.llm.endpoint import Endpoint
    from testbed.model.diagnosis import Diagnosis
    from testbed.model.doors import Doors, Served
    from testbed.model.errors import InputError, RefusedError, TestbedError, UnavailableError
    from testbed.model.key import KeyTask, Task
    from testbed.model.rules import Rule
    from testbed.model.score import Rating, Score, Verdict
    from testbed.model.trial import Call, Document, Hit, Listing, Report
    from testbed.model.usage import Usage
    from testbed.results.comparison import Comparison, compare
    from testbed.results.demo import demo
    from testbed.results.diagnosing import Diagnoses, assert_rules, diagnose
    from testbed.results.gate import Gate, gate
    from testbed.results.leaderboard import Leaderboard, leaderboard
    from testbed.results.otlp import export_traces
    from testbed.results.viewer.page import view
    from testbed.running.adapters.function import Agent
    from testbed.running.rescoring import score_into_run, score_run
    from testbed.running.researcher.agent import Researcher
    from testbed.running.run_folder import Run
    from testbed.running.runner import run
    from testbed.serving.containers.lifecycle import down, up
    from testbed.serving.mcp import serve_stdio
    from testbed.serving.server import Server, serve
    from testbed.store.tools import Tools
    from testbed.store.world import World

__all__ = [
    "Agent", "Audit", "Calibration", "Call", "Comparison", "Diagnoses", "Diagnosis", "Document",
    "Doors", "Endpoint", "Estimate", "Gate", "Hit", "InputError", "Judge", "Judgement", "KeyTask",
    "Leaderboard", "Listing", "LlmJudge", "OfflineJudge", "Planting", "Rating", "RefusedError",
    "Report", "Researcher", "Rule", "Run", "Score", "Served", "Server", "Task", "TestbedError",
    "Tools", "UnavailableError", "Usage", "Verdict", "World", "WriterModel", "assert_rules",
    "audit", "calibrate", "compare", "demo", "diagnose", "down", "draft", "export", "export_traces",
    "gate", "generate", "generate_worlds", "import_drbench", "init", "leaderboard",
    "list_environments", "list_measures", "list_scenarios", "plant", "read_traces", "run", "schema",
    "score", "score_into_run", "score_run", "serve", "serve_stdio", "up", "validate", "view",
]  # fmt: skip

# Each name loads its stage when it is first used, so that importing the package costs nothing.
_HOMES = {
    "diagnosis.readers.files": "read_traces",
    "exchange.drbench_in": "import_drbench",
    "exchange.export": "export",
    "generation.audit.audit": "Audit audit",
    "generation.authoring": "init list_environments list_measures list_scenarios schema validate",
    "generation.build": "generate",
    "generation.draws": "generate_worlds",
    "generation.own.plant": "Planting plant",
    "generation.writer.drafting": "draft",
    "generation.writer.model": "Estimate WriterModel",
    "judging.calibration": "Calibration calibrate",
    "judging.judge": "Judge Judgement",
    "judging.llm.judge": "LlmJudge",
    "judging.offline": "OfflineJudge",
    "judging.scoring": "score",
    "llm.endpoint": "Endpoint",
    "model.diagnosis": "Diagnosis",
    "model.doors": "Doors Served",
    "model.errors": "InputError RefusedError TestbedError UnavailableError",
    "model.key": "KeyTask Task",
    "model.rules": "Rule",
    "model.score": "Rating Score Verdict",
    "model.trial": "Call Document Hit Listing Report",
    "model.usage": "Usage",
    "results.comparison": "Comparison compare",
    "results.demo": "demo",
    "results.diagnosing": "Diagnoses assert_rules diagnose",
    "results.gate": "Gate gate",
    "results.leaderboard": "Leaderboard leaderboard",
    "results.otlp": "export_traces",
    "results.viewer.page": "view",
    "running.adapters.function": "Agent",
    "running.rescoring": "score_into_run score_run",
    "running.researcher.agent": "Researcher",
    "running.run_folder": "Run",
    "running.runner": "run",
    "serving.containers.lifecycle": "down up",
    "serving.mcp": "serve_stdio",
    "serving.server": "Server serve",
    "store.tools": "Tools",
    "store.world": "World",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"testbed.{home}"), name)
        raise AttributeError(f"module 'testbed' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return __all__
