"""Makes mutants of a Java file: copies that differ in one token."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mdd.base.source import Source, read_source
from mdd.java.front.linker import Linker
from mdd.java.front.source_tree import SourceTree
from mdd.java.front.tree import Node
from mdd.java.refusals import Refusal
from mdd.java.report import Fix, MethodReport

FAMILIES = (
    *("< <= > >=", "== !=", "+ - * /", "&& ||", "++ --", "+= -=", "true false", "break continue"),
    "min max",
)
OPERATIONS = ("binary_expression", "update_expression", "assignment_expression")


@dataclass(frozen=True)
class Mutant:
    source: Source
    offset: int
    description: str

    def rank_in(self, reports: list[MethodReport]) -> int | None:
        """That of the first diagnosis which is just the statement that holds the token."""
        diagnoses = (diagnosis for report in reports for diagnosis in report.diagnoses)
        for rank, (suspect, *others) in enumerate(diagnoses, 1):
            source, start, end = suspect.span
            if not others and source.path == self.source.path and start <= self.offset < end:
                return rank
        return None

    def compiles(self) -> bool:
        sources = SourceTree()
        file = sources.add(self.source)
        linker = Linker(sources)
        try:
            methods = [linker.defined(linker.method(each)) for each in file.methods]
        except Refusal:
            return False
        written = (each for each in methods if not linker.declarations[each].is_model)
        return not any(each.body_refusal for each in written)


def with_fix(fix: Fix) -> Source:
    source, start, end = fix.span
    return Source(source.path, source.text[:start] + fix.replacement + source.text[end:])


def mutants_of(path: Path) -> Iterator[Mutant]:
    """The token is an operator, a constant, or a variable, for which another of its type stands."""
    source = read_source(path)
    for method in SourceTree().add(source).methods:
        body = method.node.optional("body")
        for parent in body.walk() if body and not method.is_model else ():
            for token in parent.everything:
                start, end = token.span.start, token.span.end
                for new in replacements(token, parent, method.node):
                    description = f"{path.name}:{token.span.line}: `{token.text}` -> `{new}`"
                    text = source.text[:start] + new + source.text[end:]
                    yield Mutant(Source(source.path, text), start, description)


def replacements(token: Node, parent: Node, method: Node) -> list[str]:
    if token.kind == "decimal_integer_literal":
        return [str(int(token.text) + step) for step in (-1, 1)]
    if token.kind == "identifier" and token.role not in ("name", "field"):
        types = variables_before(method, token.span.start)
        alike = [name for name, type in types.items() if type == types.get(token.text)]
        return [name for name in alike if name != token.text]
    if token.text in "<>+-*/" and parent.kind not in OPERATIONS:
        return []
    family = next((each.split() for each in FAMILIES if token.text in each.split()), [])
    return [other for other in family if other != token.text]


def variables_before(method: Node, offset: int) -> dict[str, str]:
    types = {}
    for node in method.walk():
        is_declaration = node.kind in ("formal_parameter", "local_variable_declaration")
        if is_declaration and node.span.end <= offset:
            types |= {
                part["name"].text: node["type"].text for part in node.all("declarator") or [node]
            }
        elif node.kind == "enhanced_for_statement" and node["value"].span.end <= offset:
            types[node["name"].text] = node["type"].text
    return types
