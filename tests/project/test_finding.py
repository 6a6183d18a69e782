"""Finding a project's modules with no flags."""

import pytest

from mdd.mercury.project import files
from mdd.mercury.project.workspace import Workspace, project_folders
from mdd.mercury.semantics.incremental.checking import diagnostics_of
from mdd.mercury.semantics.program import Program
from tests.project.trees import found, module, repository, write

MAIN = {"tests/main.m": module("main", "util")}
UTIL = module("util")


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        ({"src/util.m": UTIL}, "src/util.m"),
        ({"lib/deep/helpers.m": "/* :- module no.\n*/ % x\n" + UTIL}, "lib/deep/helpers.m"),
        ({"tests/util.m": UTIL, "src/util.m": UTIL}, "tests/util.m"),
        ({"tests/util.m": module("other"), "src/util.m": UTIL}, "src/util.m"),
        ({"src/util.m": UTIL, "src/Mercury/util.m": UTIL, ".old/util.m": UTIL}, "src/util.m"),
        ({"src/util.m": UTIL, "matlab/util.m": "function y = util(x)"}, "src/util.m"),
        ({"a/util.m": UTIL, "b/u.m": UTIL, "tests/Mercury.modules": "util\t../b/u.m\n"}, "b/u.m"),
        ({"a/util.m": UTIL, "b/u.m": UTIL, "Mercury.modules": "util\tb/u.m\r\n"}, "b/u.m"),
        ({"a/util.m": UTIL, "tests/Mercury.modules": "util\tgone.m\n"}, "a/util.m"),
        ({"a/util.m": UTIL, "b/util.m": UTIL, "Mercury.options": "MCFLAGS = -I b"}, "b/util.m"),
    ],
)
def test_where_a_module_is_found(tmp_path, others, expected):
    assert found(repository(tmp_path, MAIN | others), "tests/main.m") == {"util": expected}


def test_two_candidates_are_both_named_once_and_a_search_path_chooses(tmp_path):
    repository(tmp_path, MAIN | {"a/util.m": UTIL, "b/util.m": UTIL})
    [error] = Program.load(tmp_path / "tests/main.m").check()
    assert f"{tmp_path}/a/util.m and {tmp_path}/b/util.m" in error.message
    assert found(tmp_path, "tests/main.m", ["b"]) == {"util": "b/util.m"}


def test_links_make_no_second_candidate_and_no_endless_search(tmp_path):
    root = repository(tmp_path / "project", {"tests/main.m": module("main", "util", "far")})
    write(tmp_path, {"project/src/util.m": UTIL, "outside/far.m": module("far")})
    for link, target in {"again": "src", "src/up": "..", "z.m": "src/util.m"}.items():
        (root / link).symlink_to(target)
    (root / "vendor").symlink_to(tmp_path / "outside")
    assert found(root, "tests/main.m")["far"] == "vendor/far.m"


def test_the_library_wins_over_a_copy(tmp_path):
    copies = {f"library/{name}.m": "broken" for name in ("list", "private_builtin", "string.x")}
    main = {"src/main.m": module("main", "list", "util"), "other/bool.m": module("bool")}
    options = {
        "src/Mercury.options": "MCFLAGS = -I../library",
        "other/util.m": module("util", "bool"),
    }
    assert found(repository(tmp_path, copies | main | options), "src/main.m") == {
        "util": "other/util.m"
    }


def test_a_module_that_the_library_hides_is_named_when_that_explains_an_error(tmp_path):
    main = module("main", "stack", "list", body=":- type t == list(tower).")
    copies = {f"library/{name}.m": module(name) for name in ("list", "private_builtin")}
    own = {"tests/main.m": main, "src/stack.m": module("stack", body=":- type tower == int.")}
    warning, error = diagnostics_of(
        Program.load(repository(tmp_path, own | copies) / "tests/main.m")
    )
    assert error.code == "undefined-type"
    assert f"the library's `stack`; to use {tmp_path}/src/stack.m instead" in warning.message


def test_a_name_that_the_library_has_given_up_is_the_projects(tmp_path):
    repository(
        tmp_path, {"tests/main.m": module("main", "parser"), "src/parser.m": module("parser")}
    )
    assert found(tmp_path, "tests/main.m") == {"parser": "src/parser.m"}


def test_a_part_of_the_project_finds_its_own_modules_first(tmp_path):
    part = {"json/json.m": module("json", "util"), "json/util.m": UTIL, "xml/util.m": UTIL}
    repository(tmp_path, {"main.m": module("main", "json"), **part})
    assert found(tmp_path, "main.m")["util"] == "json/util.m"


def test_one_repository_may_hold_many_projects(tmp_path):
    days = {f"day{n}/{name}": text for n in (1, 2) for name, text in MAIN.items()}
    repository(tmp_path, days | {"day1/src/util.m": UTIL, "day2/src/util.m": UTIL})
    assert found(tmp_path, "day2/tests/main.m") == {"util": "day2/src/util.m"}


def test_a_project_needs_no_repository(tmp_path):
    write(tmp_path, {"tool/main.m": MAIN["tests/main.m"], "core/util.m": UTIL})
    assert Program.load(tmp_path / "tool/main.m").check()
    write(tmp_path, {"README.md": ""})
    assert found(tmp_path, "tool/main.m") == {"util": "core/util.m"}


def test_the_current_folder_counts_and_paths_stay_relative(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"tool/main.m": MAIN["tests/main.m"], "core/util.m": UTIL}))
    assert Program.load("tool/main.m").module("util").source.path == "core/util.m"


def test_the_home_folder_is_no_project(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(repository(tmp_path, {})))
    assert project_folders(str(tmp_path)) == []
    assert project_folders(str(tmp_path / "src")) == [str(tmp_path / "src")]


def test_an_editors_own_folder_comes_before_its_others(tmp_path):
    write(tmp_path, {"one/a/main.m": module("main", "util", "far"), "one/b/util.m": UTIL})
    write(tmp_path, {"two/util.m": UTIL, "two/x/far.m": module("far")})
    workspace = Workspace((str(tmp_path / "two"), str(tmp_path / "one")), "in the settings")
    expected = {"util": "one/b/util.m", "far": "two/x/far.m"}
    assert found(tmp_path, "one/a/main.m", workspace=workspace) == expected
    (tmp_path / "two/x/far.m").unlink()
    [error] = Program.load(tmp_path / "one/a/main.m", workspace=workspace).check()
    assert error.message.endswith("name its folder in the settings")


def test_a_misspelt_module_of_the_project_is_suggested(tmp_path):
    repository(tmp_path, {"main.m": module("main", "geometri"), "a/g.m": module("geometry")})
    assert "did you mean `geometry`?" in Program.load(tmp_path / "main.m").check()[0].message


def test_a_project_that_is_too_large_to_search_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MOST_FOLDERS", 2)
    repository(tmp_path, MAIN | {"a/b/c/util.m": UTIL})
    assert "too many to search" in Program.load(tmp_path / "tests/main.m").check()[0].message
