"""The names and variables that could stand at the cursor."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mdd.base.source import Span
from mdd.mercury.project.library import library_module_names
from mdd.mercury.semantics.declaring.inst_terms import BUILTIN_NAMES
from mdd.mercury.semantics.declaring.scope import ModuleScope
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.typecheck.spelling import spell_type
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import PRIMITIVE_TYPES
from mdd.mercury.syntax.lexer import TokenKind
from mdd_server.analysis.entities import SORTS, Sort
from mdd_server.analysis.names import Context, Reading, tokens_in
from mdd_server.analysis.snapshot import Snapshot

_TYPED = re.compile(r"(?<!\w)((?:[a-z]\w*\.)*)(\w*)\Z", re.ASCII)
_DECLARATIONS = (
    *("module", "interface", "implementation", "import_module", "use_module", "include_module"),
    *("end_module", "type", "pred", "func", "mode", "inst", "typeclass", "instance", "pragma"),
    *("mutable", "initialise", "finalise", "promise"),
)
_KEYWORDS = (
    *("if", "then", "else", "not", "some", "all", "is", "true", "fail", "false", "pred", "func"),
    *("impure", "semipure", "trace", "try", "catch", "catch_any", "where", "div", "mod", "rem"),
    *("require_det", "require_complete_switch", "promise_pure", "promise_equivalent_solutions"),
)
_BUILTIN = {**BUILTIN_NAMES, Namespace.TYPE: sorted(each.name for each in PRIMITIVE_TYPES)}
_CODE = (Namespace.PREDICATE, Namespace.CONSTRUCTOR, Namespace.FIELD)


@dataclass(frozen=True, slots=True)
class Candidate:
    """`sort` is None for a variable or a keyword."""

    text: str
    sort: Sort | None = None
    detail: str | None = None
    namespace: Namespace | None = None
    is_near: bool = False


@dataclass(frozen=True, slots=True)
class Completion:
    replaced: Span
    candidates: list[Candidate]
    is_narrowed: bool = False
    """Whether a longer word could have candidates that are not among these."""


def complete(snapshot: Snapshot, offset: int) -> Completion:
    source = snapshot.source
    typed = _TYPED.search(source.text, source.text.rfind("\n", 0, offset) + 1, offset)
    assert typed is not None
    word, qualifier = Span(source, typed.start(2), offset), tuple(typed[1].split(".")[:-1])
    sentence = snapshot.sentence_being_typed(typed.start())
    before = sentence._replace(end=typed.start())
    if _is_in_text(before):
        return Completion(word, [])
    context, scope = Reading(before).context, snapshot.module_at(offset).scope
    if before.text.strip() == ":-":
        found = [Candidate(keyword) for keyword in _DECLARATIONS]
    elif before.text.startswith(":-") and re.search(r"\bis\s+\Z", before.text):
        found = [Candidate(determinism.value) for determinism in Determinism]
    elif context is Context.MODULE:
        names = [*snapshot.program.finder.module_names(), *library_module_names()]
        found = _modules(qualifier, names)
    elif re.match(r"[A-Z_]", word.text) or before.text.endswith(("!", "!.", "!:")):
        found = list(_variables(snapshot, sentence, word))
    else:
        found = list(_variables(snapshot, sentence, word)) if not typed[0] else []
        found += [*_names(scope, qualifier, context), *_modules(qualifier, list(scope.imports))]
        found += map(Candidate, () if qualifier else _keywords(context))
    is_whole = any(c.text == word.text and c.sort is None and not c.is_near for c in found)
    if is_whole:
        # An editor takes `then` to be short for `take_while_not`, and Enter would accept that.
        found = [each for each in found if each.text.startswith(word.text)]
    return Completion(word, found, is_narrowed=is_whole)


def _keywords(context: Context) -> Sequence[str]:
    return _KEYWORDS if context is Context.CODE else ("is", "where", "pred", "func")


def _is_in_text(before: Span) -> bool:
    """Whether this ends within a comment or a quotation."""
    end = before.source.text.rfind("\n", 0, before.end) + 1
    for kind, token in tokens_in(before):
        if token.end > before.end or (kind is TokenKind.STRAY and token.text == '"'):
            return True
        end = max(end, token.end)
    layout = before.source.text[end : before.end]
    return "%" in layout or layout.rfind("/*") > layout.rfind("*/")


def _variables(snapshot: Snapshot, sentence: Span, word: Span) -> Iterator[Candidate]:
    facts = snapshot.facts_at(sentence.start)
    types = {
        each.span.text.lstrip("!.: "): spell_type(each.type)
        for each in (facts.occurrences if facts else ())
        if isinstance(each.target, Variable) and each.type and sentence.encloses(each.span)
    }
    others = (span.text for span in Reading(sentence).variables if span.start != word.start)
    for name in dict.fromkeys(others):
        if name != "_":
            yield Candidate(name, detail=types.get(name), is_near=True)


def _names(scope: ModuleScope, qualifier: tuple[str, ...], context: Context) -> list[Candidate]:
    found: dict[tuple[str, Namespace], Candidate] = {}
    namespaces = _CODE if context is Context.CODE else context.namespaces[:2]
    for module, exported_only in scope.views(qualifier):
        for namespace in namespaces:
            for name in module.outline.names(namespace, exported_only):
                if re.fullmatch(r"[a-z]\w*", name, re.ASCII):
                    sort, is_near = SORTS[namespace], not module.in_library
                    candidate = Candidate(name, sort, module.name, namespace, is_near)
                    found.setdefault((name, namespace), candidate)
    for namespace in () if qualifier else namespaces:
        for name in _BUILTIN.get(namespace, ()):
            found[name, namespace] = Candidate(name, SORTS[namespace], "builtin")
    return list(found.values())


def _modules(qualifier: tuple[str, ...], names: list[str]) -> list[Candidate]:
    prefix = "".join(f"{part}." for part in qualifier)
    public = (name for name in dict.fromkeys(names) if name != "private_builtin")
    return [Candidate(n.removeprefix(prefix), Sort.MODULE) for n in public if n.startswith(prefix)]
