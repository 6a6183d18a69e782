"""The protocol's requests and notifications. Each module registers its own with the server."""

from __future__ import annotations

from mdd_server.features import findings, java, lenses, lifecycle
from mdd_server.server import Server


def create_server() -> Server:
    server = Server()
    for module in (lifecycle, findings, lenses, java):
        module.register(server)
    return server
