"""The protocol's requests and notifications. Each module registers its own with the server."""

from __future__ import annotations

from mdd_server.features import (
    actions,
    assistance,
    findings,
    hierarchy,
    java,
    layout,
    lenses,
    lifecycle,
    navigation,
    renaming,
    tokens,
)
from mdd_server.server import Server


def create_server() -> Server:
    server = Server()
    for module in (lifecycle, findings, actions, lenses, java):
        module.register(server)
    for module in (assistance, navigation, renaming, hierarchy, layout, tokens):
        module.register(server)
    return server
