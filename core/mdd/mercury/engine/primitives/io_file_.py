"""The primitives of `io.file`."""

from __future__ import annotations

import errno
import os
import shutil
import stat
import tempfile

from mdd.mercury.engine.primitives.io_results import attempt, obtain
from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.layout import Value, list_items

_ACCESS_TYPES = (os.R_OK, os.W_OK, os.X_OK)
_FILE_TYPES = (
    *(stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK, stat.S_IFIFO),
    *(stat.S_IFSOCK, stat.S_IFCHR, stat.S_IFBLK),
)
_UNKNOWN_FILE_TYPE = 10
_PREFIX_LENGTH = 5


def _is_real_directory(path: str) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)


@primitive("pred io.file.remove_file/4")
def remove_file(path: str) -> Value:
    remove = os.rmdir if _is_real_directory(path) else os.remove
    return attempt("remove failed: ", lambda: remove(path))


@primitive("pred io.file.remove_file_recursively/4")
def remove_recursively(path: str) -> Value:
    if _is_real_directory(path):
        return attempt("remove failed: ", lambda: shutil.rmtree(path))
    return remove_file(path)


@primitive("pred io.file.rename_file/5", machine=True)
def rename_file(machine: Machine, old: str, new: str) -> Value:
    def rename() -> None:
        os.replace(old, new)
        machine.traffic.note_renaming(old, new)

    return attempt("rename failed: ", rename)


@primitive("pred io.file.have_symlinks/0")
def have_symlinks() -> bool:
    return os.name == "posix"


@primitive("pred io.file.make_symlink/5")
def make_symlink(target: str, link: str) -> Value:
    return attempt("io.make_symlink failed: ", lambda: os.symlink(target, link))


@primitive("pred io.file.read_symlink/4")
def read_symlink(link: str) -> Value:
    return obtain("io.read_symlink failed: ", lambda: os.readlink(link))


@primitive("pred io.file.check_file_accessibility/5")
def check_accessibility(path: str, wanted: Value) -> Value:
    def check() -> None:
        os.stat(path)
        if not all(os.access(path, _ACCESS_TYPES[access]) for access in list_items(wanted)):
            raise OSError(errno.EACCES, path)

    return attempt("file not accessible: ", check)


@primitive("pred io.file.file_type/5")
def file_type(follows_links: int, path: str) -> Value:
    def find() -> int:
        kind = stat.S_IFMT(os.stat(path, follow_symlinks=bool(follows_links)).st_mode)
        return _FILE_TYPES.index(kind) if kind in _FILE_TYPES else _UNKNOWN_FILE_TYPE

    return obtain("can't find file type: ", find)


@primitive("pred io.file.file_modification_time/4")
def modification_time(path: str) -> Value:
    return obtain("can't get file modification time: ", lambda: (int(os.path.getmtime(path)),))


@primitive("pred io.file.make_temp_file/6")
def make_temp_file(parent: str, prefix: str, suffix: str) -> Value:
    def make() -> str:
        descriptor, path = tempfile.mkstemp(suffix, prefix[:_PREFIX_LENGTH], parent)
        os.close(descriptor)
        return os.path.join(parent, os.path.basename(path))

    return obtain("error creating temporary file: ", make)


@primitive("pred io.file.make_temp_directory/6")
def make_temp_directory(parent: str, prefix: str, suffix: str) -> Value:
    def make() -> str:
        path = tempfile.mkdtemp(suffix, prefix[:_PREFIX_LENGTH], parent)
        return os.path.join(parent, os.path.basename(path))

    return obtain("error creating temporary directory: ", make)


primitive("pred io.file.get_temp_directory/3")(tempfile.gettempdir)
