"""The arguments of `launch`, and the checked program that they name."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from mdd.base.cpython.memory import MemoryLimit
from mdd.base.cpython.threads import DEFAULT_DEPTH_LIMIT
from mdd.base.source import Severity
from mdd.hunt.subject import OracleRole
from mdd.hunt.wording import strategy_named
from mdd.mercury.engine.runtime.console import World
from mdd.mercury.engine.starting import NoMainError, Runnable, load_runnable, open_input
from mdd.mercury.project.workspace import Workspace
from mdd.mercury.semantics.checked import Procedure
from mdd.mercury.semantics.program import CheckError, Program
from mdd.search.steps import Strategy
from mdd_adapter.debuggee.client import Client
from mdd_adapter.debuggee.streams import Streams
from mdd_adapter.protocol import Arguments, RequestError

_WAY_TO_ADD_A_FOLDER = "in the setting `mdd.searchPaths`, or in the launch's `searchPaths`"
_ERRORS_IN_MESSAGE = 10
_WITHOUT_MAIN = 'To debug one procedure, click Debug above it, or give the launch a "goal".'


@dataclass(frozen=True, slots=True)
class Launched:
    program: Program
    goal: Procedure | None
    world: World
    streams: Streams
    depth_limit: int
    memory_limit: MemoryLimit
    is_debugged: bool
    stops_on_entry: bool
    stops_on_exit: bool
    answers: Path | None
    strategy: Strategy
    oracles: dict[OracleRole, str]
    """The names of the `specification` and the `reference`, if they are given."""


def launch(arguments: Arguments, client: Client) -> Launched:
    """This changes the process's working folder."""
    path = _enter_folder(arguments, client)
    stdin, answers = (arguments.optional(name, str) for name in ("stdin", "answers"))
    streams = Streams(client, open_input(client.path_from(stdin)) if stdin else None)
    world = World(streams, Path(path).stem, arguments.items("args", str), _environment(arguments))
    megabytes = arguments.natural("maxMemory")
    runnable = _load(path, arguments, client)
    if stdin:
        client.say(f"Standard input is read from {Path(client.path_from(stdin)).name}.")
    return Launched(
        program=runnable.program,
        goal=runnable.goal,
        world=world,
        streams=streams,
        depth_limit=arguments.natural("maxDepth") or DEFAULT_DEPTH_LIMIT,
        memory_limit=MemoryLimit(megabytes) if megabytes else MemoryLimit(),
        is_debugged=not arguments.flag("noDebug"),
        stops_on_entry=arguments.flag("stopOnEntry"),
        stops_on_exit=arguments.flag("stopOnExit", True),
        answers=Path(client.path_from(answers)).absolute() if answers else None,
        strategy=strategy_in(arguments) or Strategy.AUTO,
        oracles=oracles_in(arguments),
    )


def oracles_in(arguments: Arguments) -> dict[OracleRole, str]:
    return {role: name for role in OracleRole if (name := arguments.optional(role.value, str))}


def strategy_in(arguments: Arguments) -> Strategy | None:
    name = arguments.optional("search", str)
    return strategy_named(name) if name else None


def _enter_folder(arguments: Arguments, client: Client) -> str:
    """The program's absolute path."""
    folder = client.path_from(arguments.optional("cwd", str) or "")
    program = client.path_from(arguments.required("program", str))
    path = os.path.abspath(os.path.join(folder, program))
    if folder and not os.path.isdir(folder):
        raise RequestError(f"{folder}: there is no such folder to run in")
    if not os.path.isfile(path):
        raise RequestError(f"{path}: there is no such file")
    try:
        os.chdir(folder or os.path.dirname(path))
    except OSError as error:
        raise RequestError(f"{error.filename}: cannot be entered: {error.strerror}") from None
    return path


def _environment(arguments: Arguments) -> dict[str, str]:
    changes = Arguments(arguments.optional("env", dict) or {})
    merged = {**os.environ, **{name: changes.optional(name, str) for name in changes.fields}}
    return {name: value for name, value in merged.items() if value is not None}


def _load(path: str, arguments: Arguments, client: Client) -> Runnable:
    search_paths, open_folders = (
        tuple(os.path.abspath(client.path_from(each)) for each in arguments.items(name, str))
        for name in ("searchPaths", "workspaceFolders")
    )
    workspace = Workspace(open_folders, _WAY_TO_ADD_A_FOLDER, arguments.optional("reference", str))
    goal = (arguments.optional("goal", str) or "").strip()
    try:
        return load_runnable(path, search_paths, goal or None, workspace)
    except NoMainError as error:
        raise RequestError(f"{error}. {_WITHOUT_MAIN}") from None
    except CheckError as error:
        for each in error.diagnostics:
            is_in_file = os.path.isfile(each.span.source.path)
            category = "stderr" if each.severity is Severity.ERROR else "console"
            client.say(str(each), category, each.span if is_in_file else None)
        lines = [str(each) for each in error.diagnostics[:_ERRORS_IN_MESSAGE]]
        if len(error.diagnostics) > len(lines):
            lines.append(f"and {len(error.diagnostics) - len(lines)} more")
        raise RequestError("\n".join(lines)) from None
