"""The engine supplies every procedure that the library declares to be external."""

import pytest

from mdd.mercury.engine.primitives.registry import find_inline, find_primitive
from mdd.mercury.project.library import library_module_names
from mdd.mercury.semantics.declarations import CodeOrigin
from tests.running import load, write_program


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return load(write_program(tmp_path_factory.mktemp("externals"), "main(!IO).\n"))


def is_supplied(head):
    inline = find_inline(head)
    return find_primitive(head) is not None or (inline is not None and inline.unless is None)


@pytest.mark.parametrize("name", library_module_names())
def test_each_external_mode_has_a_primitive(program, name):
    externals = [p for p in program.module(name).predicates if p.origin is CodeOrigin.EXTERNAL]
    heads = [head for predicate in externals for head in program.heads(predicate)]
    assert [str(head.predicate.symbol) for head in heads if not is_supplied(head)] == []
