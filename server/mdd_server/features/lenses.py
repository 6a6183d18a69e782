"""Code lenses. The commands of Run and Debug are the client's, since the server runs nothing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from mdd_server.analysis.launches import Launch, launches
from mdd_server.analysis.mains import main_files
from mdd_server.analysis.snapshot import Snapshot
from mdd_server.documents import Language, path_of
from mdd_server.features.java import diagnose_lenses
from mdd_server.server import Server
from mdd_server.worker import Steps, Urgency

RUN = "mdd.run"
DEBUG = "mdd.debug"
MAIN_FILES = "mdd.mainFiles"


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_CODE_LENS)(_lenses)
    server.command(MAIN_FILES)(_main_files)


async def _main_files(ls: Server, *arguments: Any) -> list[str]:
    match arguments:
        case [{"uri": str(uri)}]:
            steps = main_files(ls.project, path_of(uri))
            paths = await ls.quietly(ls.worker.run(Urgency.AT_CURSOR, steps)) or []
            return [*map(ls.documents.uri_of, paths)]
    raise JsonRpcInvalidParams(f"{MAIN_FILES} takes the uri of a file")


async def _lenses(ls: Server, params: types.CodeLensParams) -> list[types.CodeLens] | None:
    document = ls.documents.get(params.text_document.uri)
    if document is None or not document.is_file:
        return []
    if document.language is Language.JAVA:
        return await ls.quietly(diagnose_lenses(ls, document))

    def steps(snapshot: Snapshot) -> Steps[list[types.CodeLens]]:
        yield from snapshot.read_predicates()
        lenses = []
        for launch in launches(snapshot):
            place = ls.positions.range(launch.span)
            lenses += [types.CodeLens(place, c) for c in _commands(launch, document.path)]
            yield
        return lenses

    return await ls.over_file(params.text_document, steps)


def _commands(launch: Launch, program: str) -> Iterator[types.Command]:
    argument: dict[str, object] = {"program": program}
    if launch.template is None:
        yield types.Command("Run", RUN, arguments=[argument])
    elif launch.inputs:
        argument |= {"template": launch.template, "inputs": [*map(asdict, launch.inputs)]}
    else:
        argument |= {"goal": launch.template}
    title = f"Debug ({launch.mode})" if launch.mode else "Debug"
    yield types.Command(title, DEBUG, arguments=[argument])
