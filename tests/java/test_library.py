"""Every member of the library, which is written in Java, is understood by the front end."""

from mdd.java import program as ir
from mdd.java.front.library import class_texts, library_class
from mdd.java.front.linker import Linker
from mdd.java.front.source_tree import SourceTree
from mdd.java.running.natives.table import has_native


def complaints(linker, owner):
    for is_static in (True, False):
        linker.defined(linker.initializer(owner, is_static))
    yield from filter(None, map(linker.refusal_of, owner.fields.values()))
    for declaration in owner.methods:
        method = linker.defined(linker.method(declaration))
        if method.body:
            nodes = ir.descendants(method.body)
            yield from (each.refusal for each in nodes if isinstance(each, ir.Refused))
        elif not declaration.is_abstract and not has_native(method):
            yield method.body_refusal


def test_every_method_checks_or_is_written_in_python():
    linker, found = Linker(SourceTree()), []
    for top in filter(None, map(library_class, class_texts())):
        found += top.file.root.syntax_errors()
        found += [each for owner in top.file.all_classes for each in complaints(linker, owner)]
    assert [f"{each.span}: {each.message}" for each in found] == []
