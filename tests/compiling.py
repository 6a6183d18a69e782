"""Tests that compile C are skipped on a machine with no compiler."""

import pytest

from mdd.mercury.engine import toolchain


def has_compiler():
    try:
        return bool(toolchain.find_compiler())
    except toolchain.NoCompilerError:
        return False


compiles_c = pytest.mark.skipif(not has_compiler(), reason="there is no C compiler")
