"""The primitives of `library`."""

from __future__ import annotations

import platform

from mdd import __version__
from mdd.mercury.engine.primitives.registry import primitive


@primitive("func library.mercury_version/0", "func library.package_version/0")
def version() -> str:
    return f"mdd-{__version__}"


@primitive("func library.architecture/0")
def architecture() -> str:
    return f"{platform.machine()}-{platform.system()}".lower()
