import ctypes
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mdd.mercury.engine import toolchain
from tests.compiling import compiles_c


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MDD_CACHE_DIR", str(tmp_path / "the cache"))


@compiles_c
def test_a_library_is_built_once_by_many_threads():
    text = "int answer(void) { return ANSWER; }"
    assert toolchain.cached_library(text, ["-DANSWER=42"]) is None
    with ThreadPoolExecutor(3) as pool:
        (path,) = set(pool.map(lambda _: toolchain.build_library(text, ["-DANSWER=42"]), range(3)))
    assert ctypes.CDLL(path).answer() == 42
    assert toolchain.cached_library(text, ["-DANSWER=42"]) == path
    assert toolchain.cached_library(text, ["-DANSWER=43"]) is None


@compiles_c
def test_an_edited_header_is_compiled_again(tmp_path):
    header = tmp_path / "my #1 $headers" / "answer.h"
    header.parent.mkdir()
    text = '#include "answer.h"\nint answer(void) { return ANSWER; }'
    for answer in (1, 2):
        header.write_text(f"#define ANSWER {answer}\n")
        assert ctypes.CDLL(toolchain.build_library(text, [f"-I{header.parent}"])).answer() == answer


@compiles_c
def test_the_cache_forgets_the_builds_that_were_used_longest_ago(monkeypatch):
    monkeypatch.setattr(toolchain, "FILES_KEPT", 6)
    used, unused, latest = (f"int answer = {number};" for number in range(3))
    for text in (used, unused, used, latest):
        toolchain.build_library(text)
        for path in Path(toolchain.folder_of_builds()).iterdir():
            os.utime(path, (0, path.stat().st_mtime - 10))
    kept = [text for text in (used, unused, latest) if toolchain.cached_library(text)]
    assert kept == [used, latest]


@compiles_c
def test_an_error_holds_what_the_compiler_said():
    with pytest.raises(toolchain.CompilationError, match=r"mine\.m:7.*unheard_of"):
        toolchain.build_library('#line 7 "mine.m"\nint x = unheard_of;')


def test_a_compiler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setenv("CC", "no-such-cc -O1")
    with pytest.raises(toolchain.NoCompilerError, match="no-such-cc"):
        toolchain.build_library("")
