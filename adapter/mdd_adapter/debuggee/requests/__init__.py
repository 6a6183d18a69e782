"""The handlers of requests. A new one is a function under `@request` in a module named here."""

from mdd_adapter.debuggee.requests import (
    evaluation,
    inspection,
    oracles,
    running,
    searching,
)
from mdd_adapter.debuggee.requests.registry import HANDLERS

__all__ = ["HANDLERS", "evaluation", "inspection", "oracles", "running", "searching"]
