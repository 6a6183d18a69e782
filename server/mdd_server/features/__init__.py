"""The protocol's requests and notifications. Each module registers its own with the server."""

from __future__ import annotations

from mdd_server.features import (
    actions,
    assistance,
    findings,
    java,
    lenses,
    lifecycle,
    navigation,
    tokens,
)
from mdd_server.server import Server


def create_server() -> Server:
    server = Server()
    for module in (lifecycle, findings, actions, lenses, java, assistance, navigation, tokens):
        module.register(server)
    return server
