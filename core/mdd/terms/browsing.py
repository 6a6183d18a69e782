"""Paths as a user types them, such as `2/stock["pears"][0]`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from mdd.base.errors import UserError
from mdd.terms.calls import CallTerm
from mdd.terms.paths import spelt_out
from mdd.terms.term import Kind, MapEntry, Part, Term

_RESULT_NAMES = ("r", "res", "rv", "result", "return", "ret")
_LOOSELY = str.maketrans("", "", " \"'")
_STEP = re.compile(r"""\[(?:"(?:[^"\\]|\\.)*"|[^]])*(?:]+|$)|[^/^[\s]+""")
_MOST_FIELDS = 2000
_LISTS = (Kind.LIST, Kind.TEXT)
_INDEXED = (Kind.LIST, Kind.TEXT, Kind.ARRAY, Kind.SET, Kind.GRID)


def subterm(term: Term, path: Sequence[int]) -> Term:
    for step in path:
        if not 1 <= step <= len(term.arguments):
            raise UserError("There is no such subterm.")
        term = term.arguments[step - 1]
    return term


def follow(root: Term, start: Sequence[int], text: str) -> list[int]:
    """The path that `text` leads to from `start`: steps are numbers, field names or `..`, between
    `/` or `^`, or else `[INDEX]` or `[KEY]`. One that begins with a separator starts from
    the root."""
    return _followed(root, start, text)[0]


def shown_at(root: Term, text: str) -> Term:
    """What `text` leads to. The member of a bit set, say, is no subterm, so it has no path."""
    return _followed(root, [], text)[1]


def _followed(root: Term, start: Sequence[int], text: str) -> tuple[list[int], Term]:
    path = [] if text.startswith(("/", "^")) else list(start)
    term = subterm(root, path)
    for step in _STEP.findall(text):
        if step == "..":
            path = path[:-1]
            term = subterm(root, path)
        elif step.startswith("["):
            item = _item(term, step[1:].removesuffix("]"))
            path += spelt_out(item.path + item.term.own_path)
            term = item.term.value.term if isinstance(item.term, MapEntry) else item.term
        elif step != "." and term.is_subterm:
            path.append(_argument_number(term, step))
            term = term.arguments[path[-1] - 1]
        elif step != ".":
            index = _argument_number(term, step) - 1
            path += [each for part in term.page(index, 1) for each in spelt_out(part.path)]
            term = term.arguments[index]
    return path, term


def spelt_step(part: Part) -> str:
    """What `follow` takes to go from a term to one of its parts."""
    if isinstance(part.term, MapEntry):
        return f"[{part.term.key.term.written()}]"
    return part.label if part.label.startswith("[") else f"/{part.label}"


def _item(term: Term, text: str) -> Part:
    """The entry of a map's key, or an element, counted from 0."""
    if term.kind is Kind.MAP:
        return _entry(term, text)
    if term.kind not in _INDEXED:
        raise UserError(f"[{text}] needs a list, an array or a map.")
    if re.fullmatch("[0-9]{1,18}", text) and (found := term.page(int(text), 1)):
        return found[0]
    raise UserError(f"There is no element [{text}]; the first is [0].")


def _entry(map_: Term, key: str) -> Part:
    """Failing a key that is written just so, spaces and quotes do not count."""
    wanted, loose_match = key.translate(_LOOSELY), None
    for entry in map_.parts():
        written = entry.term.arguments[0].written()
        if written == key:
            return entry
        if loose_match is None and written.translate(_LOOSELY) == wanted:
            loose_match = entry
    if loose_match is None:
        raise UserError(f"The map has no key {key}.")
    return loose_match


def _argument_number(term: Term, step: str) -> int:
    count = len(term.arguments)
    if re.fullmatch(r"-?[0-9]{1,18}", step):
        number = int(step) + (count + 1 if step.startswith("-") else 0)
        if 1 <= number <= count:
            return number
    elif isinstance(term, CallTerm) and term.callee.is_function and step in _RESULT_NAMES:
        return count
    elif step in (names := field_names(term)):
        return names.index(step) + 1
    raise UserError(f"There is no subterm {step} in {term.functor[:60]}/{count}.")


def field_names(term: Term) -> list[str | None]:
    return [term.field_name(index) for index in range(min(len(term.arguments), _MOST_FIELDS))]


def split_path(word: str) -> tuple[str, str]:
    """A name, and the path that follows it."""
    name = re.split(r"[/^[]", word)[0]
    return name, word.removeprefix(name)


def spelt_path(term: Term, path: Sequence[int]) -> str:
    """What `follow` takes to go down the path. It names keys and positions, and so leads to the
    same place in an equal map of another shape."""
    spelt, at = "", 0
    while at < len(path):
        is_keyed = term.kind is Kind.MAP or (term.kind is Kind.LIST and term.has_free_shape)
        parts = term.parts() if is_keyed or term.is_linked and term.kind in _LISTS else ()
        for part in islice(parts, None if is_keyed else len(path) - at):
            way = part.path + part.term.own_path
            length = sum(each.times for each in way)
            is_near = way and list(path[at + length - 1 : at + length]) == [way[-1].step]
            if is_near and spelt_out(way) == list(path[at : at + length]):
                spelt, at = spelt + spelt_step(part), at + length
                term = part.term.value.term if isinstance(part.term, MapEntry) else part.term
                break
        else:
            spelt, term, at = f"{spelt}/{path[at]}", term.arguments[path[at] - 1], at + 1
    return spelt.removeprefix("/")
