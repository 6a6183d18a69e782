"""Finding modules on disk, and the stored outlines of their files."""

import pytest

from mdd.base.source import Source, SourceError, read_source
from mdd.mercury.project.library import LIBRARY_FOLDER, library_module_names
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.loading.outliner import outline_source, skim_source
from mdd.mercury.semantics.loading.stored_outlines import stored_outline
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.types import INT, Kind, NamedType, Symbol
from tests.semantics.harness import load

LIBRARY_TEXT = """:- module shapes. :- interface. :- import_module list.
:- func area(int) = int.
:- implementation.
area(X) = X.
"""


def write_module(path, name, body=""):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f":- module {name}. :- interface. {body}")
    return path


def test_beside_the_file_comes_before_search_paths_and_those_before_the_library(tmp_path):
    main = write_module(tmp_path / "main.m", "main", ":- import_module a, b, list, bool.")
    for path in ("a.m", "lib/a.m", "lib/b.m", "lib/list.m"):
        write_module(tmp_path / path, path[:-2].removeprefix("lib/"))
    program = Program.load(main, [tmp_path / "lib"])
    assert program.check() == []
    paths = [program.module(name).source.path for name in ("a", "b", "list")]
    assert paths == [str(tmp_path / path) for path in ("a.m", "lib/b.m", "lib/list.m")]
    assert program.module("bool").in_library


def test_the_module_map_names_files(tmp_path):
    main = write_module(tmp_path / "main.m", "main", ":- import_module geometry.")
    write_module(tmp_path / "source" / "geo.m", "geometry")
    (tmp_path / "Mercury.modules").write_text("geometry\tsource/geo.m\n")
    assert Program.load(main).check() == []


def test_an_unreadable_main_file_raises(tmp_path):
    with pytest.raises(SourceError, match="cannot be read"):
        Program.load(tmp_path / "absent.m")


def test_a_file_must_name_its_module(tmp_path):
    (tmp_path / "empty.m").write_text("")
    [error] = Program.load(tmp_path / "empty.m").check()
    assert ":- module empty." in error.message


def test_a_fact_table_gives_clauses(tmp_path):
    body = ':- pred age(int::out) is multi. :- implementation. :- pragma fact_table(age/1, "ages").'
    (tmp_path / "ages").write_text("age(1).\nage(2).\n")
    program = Program.load(write_module(tmp_path / "main.m", "main", body))
    assert program.check() == []
    assert len(program.predicate(Symbol("main", "age", 1), Kind.PREDICATE).clauses) == 2


def test_the_library_is_loaded_only_as_far_as_it_is_used():
    program = load(":- import_module map. :- pred p is det. p.")
    assert program.check() == []
    assert "tree234" not in program.modules


def test_an_abstract_equivalence_is_expanded_only_where_it_is_visible():
    other = ":- module other. :- interface. :- type id. :- implementation. :- type id == int."
    program = load(":- import_module other.", other=other)
    hidden = NamedType(Symbol("other", "id", 0))
    assert program.main_module.scope.expand(hidden) == hidden
    assert program.module("other").scope.expand(hidden) == INT
    assert program.expand(hidden) == INT


def test_clauses_are_preferred_to_foreign_code():
    program = load("""
        :- pred both is det.
        :- pragma foreign_proc("C", both, [promise_pure], "").
        both.
        :- pred alone is det.
        :- pragma foreign_proc("C", alone, [promise_pure], "").
    """)
    assert [p.origin for p in program.main_module.predicates] == [
        CodeOrigin.CLAUSES,
        CodeOrigin.FOREIGN,
    ]


def test_initialisers_keep_their_order():
    program = load("""
        :- initialise first/0.
        :- mutable(second, int, 0, ground, [untrailed]).
        :- initialise third/0.
        :- impure pred third is det.
        :- impure pred first is det.
    """)
    names = [predicate.symbol.name for predicate in program.initialisers()]
    assert names == ["first", "initialise_mutable_second", "third"]


def outline_of(text, folder):
    return stored_outline(Source("shapes.m", text), str(folder / "index"), outline_source).modules[
        0
    ]


def spans_of_area(outline):
    entries = outline.entries(Namespace.PREDICATE, "area")
    return [(item.span.text, is_exported) for item, is_exported in entries]


def test_a_stored_outline_reads_items_only_on_demand(tmp_path):
    built, stored = outline_of(LIBRARY_TEXT, tmp_path), outline_of(LIBRARY_TEXT, tmp_path)
    assert stored.items == {}
    assert spans_of_area(stored) == spans_of_area(built)
    assert [(i.module, i.in_interface, i.span.text) for i in stored.imports] == [
        ("list", True, "list")
    ]


def test_a_stale_outline_is_rebuilt(tmp_path):
    outline_of(LIBRARY_TEXT, tmp_path)
    outline = outline_of(LIBRARY_TEXT.replace("area", "size"), tmp_path)
    assert outline.names(Namespace.PREDICATE) == ["size"]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"area", b"aria")]
)
def test_a_damaged_outline_is_rebuilt(tmp_path, damage):
    expected = spans_of_area(outline_of(LIBRARY_TEXT, tmp_path))
    [stored] = tmp_path.iterdir()
    intact = stored.read_bytes()
    stored.write_bytes(damage(intact))
    assert spans_of_area(outline_of(LIBRARY_TEXT, tmp_path)) == expected
    assert stored.read_bytes() == intact


def test_a_cache_folder_that_cannot_be_made_is_no_error(tmp_path):
    (tmp_path / "file").write_text("")
    assert len(spans_of_area(outline_of(LIBRARY_TEXT, tmp_path / "file" / "cache"))) == 2


def test_a_module_is_found_in_a_file_of_another_name_unless_the_library_has_it(tmp_path):
    main = write_module(tmp_path / "main.m", "main", ":- import_module geometry, list.")
    write_module(tmp_path / "geo.m", "geometry")
    write_module(tmp_path / "exercise.m", "list")
    program = Program.load(main)
    assert program.check() == []
    assert program.module("geometry").source.path == str(tmp_path / "geo.m")
    assert program.module("list").in_library


@pytest.mark.parametrize("name", library_module_names())
def test_skimming_finds_what_reading_does(name):
    source = read_source(f"{LIBRARY_FOLDER}/{name}.m")
    read, skimmed = outline_source(source), skim_source(source)
    assert read.errors == []
    assert [each.places for each in skimmed.modules] == [each.places for each in read.modules]


def test_a_long_file_is_not_read_again_until_it_is_edited(tmp_path):
    facts = ":- implementation. " + "".join(f"p({number}).\n" for number in range(1000))
    main = write_module(tmp_path / "main.m", "main", facts)
    assert Program.load(main).main_module.outline.items
    again = Program.load(main)
    assert not again.main_module.outline.items
    assert len(again.predicate(Symbol("main", "p", 1)).clauses) == 1000
    write_module(main, "main", facts.replace("p(7)", "p(7("))
    assert [error.code for error in Program.load(main).check()] == ["syntax"]
