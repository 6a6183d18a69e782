"""A reference is wholly the other version, and borrows only what that lacks."""

import pickle
import shutil
from pathlib import Path

import pytest

from mdd.mercury.project.versions import earlier_revision, finder_of_version
from mdd.mercury.project.workspace import Workspace
from mdd.mercury.semantics.program import Program
from mdd.mercury.semantics.types import Symbol
from tests.project.trees import commit, git, module, places, repository, write

needs_git = pytest.mark.skipif(shutil.which("git") is None, reason="needs git")
MAIN, OLD, NEW = module("main", "util"), module("util", body="% old"), module("util", body="% new")


def version(root, main, name, search_paths=()):
    today = Program.load(root / main, [root / each for each in search_paths])
    assert today.check() == []
    name = name if name.startswith("git:") else str(root / name)
    return Program(finder_of_version(today.finder, name))


@pytest.mark.parametrize(
    ("old_main", "old_util", "name"),
    [
        ("old/main.m", "old/lib/util.m", "old"),
        ("old/main.m", "old/util.m", "old"),
        ("old/app/main.m", "old/lib/util.m", "old"),
        ("old/app/main.m", "old/lib/util.m", "old/app"),
        ("old/app/main.m", "old/lib/util.m", "old/app/main.m"),
        ("old/program.m", "old/moved/helpers.m", "old"),
        ("app/old/main.m", "app/old/lib/util.m", "app/old"),
    ],
)
def test_a_folder_gives_its_own_modules_wherever_they_lie(tmp_path, old_main, old_util, name):
    repository(tmp_path, {"app/main.m": MAIN, "lib/util.m": NEW, old_main: MAIN, old_util: OLD})
    program = version(tmp_path, "app/main.m", name, ["lib"])
    assert places(program, tmp_path) == {"util": old_util}
    assert program.finder.borrowed == []


def test_the_modules_of_a_reference_are_not_taken_for_todays(tmp_path):
    old = {"app/old/main.m": MAIN, "app/old/lib/util.m": OLD}
    repository(tmp_path, {"app/main.m": MAIN, "lib/util.m": NEW, **old})
    workspace = Workspace(reference=str(tmp_path / "app/old"))
    today = Program.load(tmp_path / "app/main.m", workspace=workspace)
    assert places(today, tmp_path) == {"util": "lib/util.m"}
    reference = Program(finder_of_version(today.finder, workspace.reference))
    assert places(reference, tmp_path) == {"util": "app/old/lib/util.m"}


def test_a_folder_borrows_only_what_it_lacks(tmp_path):
    today = {
        "main.m": module("main", "middle"),
        "middle.m": module("middle", "util"),
        "util.m": NEW,
    }
    write(tmp_path, today | {"old/main.m": today["main.m"], "old/deep/util.m": OLD})
    write(tmp_path, {"old/Mercury.modules": "util\t../util.m", "older/middle.m": "broken"})
    program = version(tmp_path, "main.m", "old")
    assert places(program, tmp_path) == {"middle": "middle.m", "util": "old/deep/util.m"}
    assert program.finder.borrowed == ["middle"]


def test_a_file_beside_the_program_shares_its_modules(tmp_path):
    write(tmp_path, {"main.m": MAIN, "before.m": MAIN, "util.m": NEW, "other/util.m": OLD})
    assert places(version(tmp_path, "main.m", "before.m"), tmp_path) == {"util": "util.m"}


@needs_git
def test_a_revision_gives_modules_that_have_since_moved(tmp_path):
    commit(tmp_path, {"main.m": module("main", "util", "queue"), "lib/util.m": OLD})
    git(tmp_path, "rm", "lib/util.m")
    (tmp_path / "app").mkdir()
    git(tmp_path, "mv", "main.m", "app")
    commit(tmp_path, {"app/util.m": NEW, "app/queue.m": module("queue")})
    program = version(tmp_path, "app/main.m", "git:HEAD~")
    assert places(program, tmp_path) == {"util": "git:HEAD~/lib/util.m"}


@needs_git
def test_what_a_revision_does_not_track_comes_from_the_working_tree(tmp_path):
    main = module("main", "util", "made", "queue")
    tracked = {"main.m": main, "a/u.m": OLD, "b/u.m": module("util"), ".gitignore": "*.modules\n"}
    commit(tmp_path, tracked)
    made = {"build/made.m": module("made"), "queue.m": module("queue")}
    write(tmp_path, made | {"Mercury.modules": "util\ta/u.m\n", "a/u.m": NEW})
    program = version(tmp_path, "main.m", "git:HEAD")
    expected = {"util": "git:HEAD/a/u.m", "made": "build/made.m", "queue": "queue.m"}
    assert places(program, tmp_path) == expected
    assert program.finder.borrowed == ["made", "queue"]


@needs_git
def test_a_worker_can_load_the_same_revision(tmp_path):
    commit(tmp_path, {"main.m": MAIN, "src/util.m": OLD, "Mercury.options": "MCFLAGS = -I src"})
    write(tmp_path, {"src/util.m": NEW})
    copy = pickle.loads(pickle.dumps(version(tmp_path, "main.m", "git:HEAD").finder))
    assert "% old" in Program(copy).module("util").source.text


@needs_git
def test_a_new_main_file_may_use_old_modules(tmp_path):
    commit(tmp_path, {"src/util.m": OLD})
    write(tmp_path, {"tests/main.m": MAIN, "src/util.m": NEW})
    assert "% old" in version(tmp_path, "tests/main.m", "git:HEAD").module("util").source.text


@needs_git
def test_links_and_submodules_are_as_they_were(tmp_path):
    root, library = tmp_path / "project", tmp_path / "library"
    commit(library, {"far.m": module("far", body="% old")})
    write(root, {"main.m": module("main", "util", "far"), "v1/u.m": OLD, "v2/u.m": NEW})
    (root / "util.m").symlink_to("v1/u.m")
    git(root, "init")
    git(root, "submodule", "add", str(library), "vendor")
    commit(root, {})
    (root / "util.m").unlink()
    (root / "util.m").symlink_to("v2/u.m")
    commit(root / "vendor", {"far.m": module("far", body="% new")})
    (tmp_path / "link").symlink_to(root)
    program = version(tmp_path, "link/main.m", "git:HEAD")
    assert places(program, root) == {"util": "git:HEAD/v1/u.m", "far": "git:HEAD/vendor/far.m"}
    assert "% old" in program.module("far").source.text


@needs_git
def test_fact_tables_headers_and_options_are_the_revisions(tmp_path):
    body = ':- pred age(int::out) is multi. :- implementation. :- pragma fact_table(age/1, "ages").'
    old = {"ages": "age(1).", "c/k.h": "old", "Mercury.options": "EXTRA_CFLAGS = -DOLD -Ic"}
    commit(tmp_path, {"main.m": module("main", body=body), **old})
    write(
        tmp_path, {"ages": "age(2). age(3).", "c/k.h": "new", "c/made.h": "", "Mercury.options": ""}
    )
    program = version(tmp_path, "main.m", "git:HEAD")
    assert len(program.predicate(Symbol("main", "age", 1)).clauses) == 1
    flags = program.finder.c_options("main", program.main_module.source).compile_flags
    folders = [Path(flag[2:]) for flag in flags if flag.startswith("-I")]
    assert "-DOLD" in flags and any((each / "made.h").exists() for each in folders)
    assert next(f / "k.h" for f in folders if (f / "k.h").exists()).read_text() == "old"


@needs_git
def test_an_earlier_revision_is_one_whose_sources_differ(tmp_path):
    commit(tmp_path, {"notes": "0"}, "Begin")
    commit(tmp_path, {"main.m": MAIN, "src/util.m": OLD}, "Write it")
    commit(tmp_path, {"notes": "1"}, "Last before the change")
    commit(tmp_path, {"src/util.m": NEW}, "Change it")
    commit(tmp_path, {"notes": "2", "unused.m": module("unused")}, "Unrelated")
    today = Program.load(tmp_path / "main.m").finder
    earlier = earlier_revision(today)
    assert earlier.subject == "Last before the change"
    assert "% old" in version(tmp_path, "main.m", f"git:{earlier.name}").module("util").source.text
    assert earlier_revision(today, f"git:{earlier.name}") is None
    assert earlier_revision(today, "some/folder") is None
