"""The templates of inlined primitives, translated from Python to C.

    inline("func int.rem/2", "{0} % {1}", unless="{0} < 0 or {1} <= 0")

So each is defined once. Only expressions over numbers and characters are translated, and a
primitive with any other template is called. Integers wrap at 64 bits, where Python's do not; that
makes no difference to a template whose comparisons and divisions are of its inputs.
"""

from __future__ import annotations

import ast
from functools import cache
from itertools import pairwise

from mdd.base.records import immutable
from mdd.mercury.engine.native.codegen.words import UnsupportedError, WordKind, literal

INTEGER, NATURAL, REAL = WordKind.INTEGER, WordKind.NATURAL, WordKind.REAL
CHARACTER = WordKind.CHARACTER

_LETTER = "'a' <= {0} <= 'z' or 'A' <= {0} <= 'Z'"
_WITHOUT_METHODS = {
    "{0}.isalpha() and {0}.isascii()": f"({_LETTER})",
    "{0}.isalnum() and {0}.isascii()": f"({_LETTER} or '0' <= {{0}} <= '9')",
    "{0}.lower() if 'A' <= {0} <= 'Z'": "chr(ord({0}) + 32) if 'A' <= {0} <= 'Z'",
    "{0}.upper() if 'a' <= {0} <= 'z'": "chr(ord({0}) - 32) if 'a' <= {0} <= 'z'",
    "{0}.isascii()": "(ord({0}) < 128)",
}
_ARITHMETIC: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_BITWISE: dict[type, str] = {ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^"}
_RELATIONS: dict[type, str] = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
}  # fmt: skip


@immutable
class Expression:
    """`{0}`, `{1}`, ... in its text are the inputs."""

    text: str
    kind: WordKind
    constant: int | None = None


@cache
def translate(template: str, kinds: tuple[WordKind, ...]) -> Expression | None:
    for phrase, replacement in _WITHOUT_METHODS.items():
        template = template.replace(phrase, replacement)
    try:
        source = template.format(*(f"input_{index}" for index in range(len(kinds))))
        return _Translator(kinds).expression(ast.parse(source, mode="eval").body)
    except (KeyError, UnsupportedError):
        return None


class _Translator:
    def __init__(self, kinds: tuple[WordKind, ...]) -> None:
        self._inputs = {
            f"input_{index}": Expression(f"{{{index}}}", kind)
            for index, kind in enumerate(kinds)
            if kind is not WordKind.OBJECT
        }

    def expression(self, node: ast.expr) -> Expression:
        match node:
            case ast.Name():
                return self._inputs[node.id]
            case ast.Constant(value):
                return _constant(value)
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
                return _constant(-value)
            case ast.UnaryOp(ast.Not(), operand):
                return Expression(f"!{self.expression(operand).text}", INTEGER)
            case ast.UnaryOp(ast.USub() | ast.Invert() as operator, operand):
                inner = self.expression(operand)
                sign = "-" if isinstance(operator, ast.USub) else "~"
                return Expression(f"({sign}{inner.text})", inner.kind)
            case ast.BinOp(left, operator, right):
                return _binary(self.expression(left), operator, self.expression(right))
            case ast.BoolOp(operator, values):
                joint = " && " if isinstance(operator, ast.And) else " || "
                return Expression(f"({joint.join(self._texts(values))})", INTEGER)
            case ast.Compare(left, [ast.In()], [ast.Constant(str(members))]):
                tested = self._of_kind(left, CHARACTER).text
                return Expression(
                    f"({' || '.join(f'{tested} == {ord(m)}' for m in members)})", INTEGER
                )
            case ast.Compare(left, operators, others):
                pairs = pairwise(self.expression(each) for each in (left, *others))
                tests = [_relation(a, o, b) for o, (a, b) in zip(operators, pairs, strict=True)]
                return Expression(f"({' && '.join(tests)})", INTEGER)
            case ast.IfExp(test, body, otherwise):
                chosen = self.expression(body)
                other = self._of_kind(otherwise, chosen.kind).text
                return Expression(
                    f"({self.expression(test).text} ? {chosen.text} : {other})", chosen.kind
                )
            case ast.Call(ast.Name(name), [argument], []):
                return self._call(name, argument)
        raise UnsupportedError(ast.dump(node))

    def _texts(self, nodes: list[ast.expr]) -> list[str]:
        return [self.expression(node).text for node in nodes]

    def _of_kind(self, node: ast.expr, kind: WordKind) -> Expression:
        if (found := self.expression(node)).kind is not kind:
            raise UnsupportedError(ast.dump(node))
        return found

    def _call(self, name: str, argument: ast.expr) -> Expression:
        inner = self.expression(argument)
        match name, inner.kind:
            case ("ord", WordKind.CHARACTER):
                return Expression(f"((int64_t) {inner.text})", INTEGER)
            case ("chr", WordKind.INTEGER):
                return Expression(inner.text, CHARACTER)
            case ("float", WordKind.INTEGER | WordKind.NATURAL):
                return Expression(f"((double) {inner.text})", REAL)
            case ("abs", WordKind.REAL):
                return Expression(f"__builtin_fabs({inner.text})", REAL)
            case ("abs", WordKind.INTEGER):
                return Expression(f"({inner.text} < 0 ? -{inner.text} : {inner.text})", INTEGER)
        raise UnsupportedError(name)


def _constant(value: object) -> Expression:
    if isinstance(value, int):
        kind = NATURAL if value >= 2**63 else INTEGER
        return Expression(literal(value, kind), kind, value)
    kind = REAL if isinstance(value, float) else CHARACTER
    return Expression(literal(value, kind), kind)


def _common_kind(left: Expression, right: Expression) -> WordKind:
    """C would take a negative number for a large one beside an unsigned one."""
    if left.kind is right.kind:
        return left.kind
    signed = left if left.kind is INTEGER else right
    is_natural = signed.constant is not None and signed.constant >= 0
    if {left.kind, right.kind} == {INTEGER, NATURAL} and is_natural:
        return NATURAL
    raise UnsupportedError("operands of two kinds")


def _relation(left: Expression, operator: ast.cmpop, right: Expression) -> str:
    _common_kind(left, right)
    return f"{left.text} {_RELATIONS[type(operator)]} {right.text}"


def _binary(left: Expression, operator: ast.operator, right: Expression) -> Expression:
    one, other = left.text, right.text
    if isinstance(operator, ast.LShift | ast.RShift) and left.kind in (INTEGER, NATURAL):
        if isinstance(operator, ast.RShift):
            return Expression(f"({one} >> ({other} & 63))", left.kind)
        return Expression(
            f"(({left.kind.declaration.strip()}) ((uint64_t) {one} << ({other} & 63)))", left.kind
        )
    kind = _common_kind(left, right)
    if kind is REAL:
        symbol = "/" if isinstance(operator, ast.Div) else _ARITHMETIC[type(operator)]
    elif kind is CHARACTER:
        raise UnsupportedError("arithmetic on characters")
    elif not isinstance(operator, ast.FloorDiv | ast.Mod):
        symbol = (_ARITHMETIC | _BITWISE)[type(operator)]
    else:
        name = "quotient" if isinstance(operator, ast.FloorDiv) else "remainder"
        return Expression(
            f"{'floor' if kind is INTEGER else 'natural'}_{name}({one}, {other})", kind
        )
    return Expression(f"({one} {symbol} {other})", kind)
