"""Expressions as written, before names and types are known. Java and JML both parse to these."""

from __future__ import annotations

import re
from dataclasses import dataclass

from mdd.base.source import Span
from mdd.java.front.tree import Node
from mdd.java.program import NULL, Primitive, word_size
from mdd.java.refusals import Refusal, unsupported


@dataclass(frozen=True)
class TypeName:
    span: Span
    name: str
    dimensions: int = 0


@dataclass(frozen=True)
class Expression:
    span: Span


@dataclass(frozen=True)
class Literal(Expression):
    type: Primitive
    value: int


@dataclass(frozen=True)
class Text(Expression):
    """A string literal, as UTF-16."""

    units: tuple[int, ...]


@dataclass(frozen=True)
class Name(Expression):
    name: str


@dataclass(frozen=True)
class Member(Expression):
    holder: Expression
    name: str


@dataclass(frozen=True)
class Index(Expression):
    array: Expression
    index: Expression


@dataclass(frozen=True)
class Call(Expression):
    receiver: Expression | None
    name: str
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(frozen=True)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(frozen=True)
class Conditional(Expression):
    condition: Expression
    if_true: Expression
    if_false: Expression


@dataclass(frozen=True)
class Cast(Expression):
    type: TypeName
    operand: Expression


@dataclass(frozen=True)
class Assignment(Expression):
    operator: str
    """Empty for `=`, and `+` for `+=` and `++`."""
    target: Expression
    value: Expression
    is_postfix: bool = False


@dataclass(frozen=True)
class NewObject(Expression):
    type: TypeName
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class NewArray(Expression):
    type: TypeName
    lengths: tuple[Expression, ...]


@dataclass(frozen=True)
class ArrayOf(Expression):
    type: TypeName | None
    elements: tuple[Expression, ...]


@dataclass(frozen=True)
class Switch(Expression):
    node: Node


@dataclass(frozen=True)
class Quantifier(Expression):
    keyword: str
    type: TypeName
    variables: tuple[str, ...]
    where: Expression | None
    body: Expression


_ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", "s": " "}
_ESCAPE = re.compile(r"\\(?:u+([0-9a-fA-F]{4})|([0-3]?[0-7]{1,2})|(.))")
_CONSTRUCTS = {
    "decimal_floating_point_literal": "floating-point arithmetic",
    "hex_floating_point_literal": "floating-point arithmetic",
    "string_literal": "a text block",
    "instanceof_expression": "`instanceof`",
    "try_statement": "`try`",
    "try_with_resources_statement": "`try`",
    "class_declaration": "a local class",
}


def unsupported_node(node: Node) -> Refusal:
    words = node.kind.replace("_", " ")
    article = "an" if words[0] in "aeiou" else "a"
    return unsupported(node.span, _CONSTRUCTS.get(node.kind, f"{article} {words}"))


def integer_literal(span: Span, text: str) -> Literal:
    type = Primitive.LONG if text[-1] in "lL" else Primitive.INT
    digits = text.rstrip("lL").replace("_", "")
    try:
        value = int(digits, 8) if re.fullmatch(r"0\d+", digits) else int(digits, 0)
    except ValueError:
        raise Refusal(span, f"`{text}` is not a number") from None
    half = 1 << (word_size(type) - 1)
    if value > (2 * half - 1 if digits.startswith("0") else half):
        raise Refusal(span, f"`{text}` is too large for {type}")
    return Literal(span, type, (value + half) % (2 * half) - half)


def character_literal(span: Span, text: str) -> Literal:
    units = _units(text[1:-1])
    if len(units) != 1:
        raise Refusal(span, f"{text} is not one character")
    return Literal(span, Primitive.CHAR, units[0])


def string_literal(span: Span, text: str) -> Text:
    return Text(span, _units(text[1:-1]))


def _units(content: str) -> tuple[int, ...]:
    def unescaped(escape: re.Match[str]) -> str:
        code, octal, letter = escape.groups()
        return _ESCAPES.get(letter, letter) or chr(int(code, 16) if code else int(octal, 8))

    data = _ESCAPE.sub(unescaped, content).encode("utf-16-be", "surrogatepass")
    return tuple(int.from_bytes(data[at : at + 2]) for at in range(0, len(data), 2))


def word(span: Span, text: str) -> Expression:
    if text in ("true", "false"):
        return Literal(span, Primitive.BOOLEAN, text == "true")
    return Literal(span, Primitive.NULL, NULL) if text == "null" else Name(span, text)


def type_name(node: Node, declarator: Node | None = None) -> TypeName:
    """The type that a node spells, with any brackets that follow a declarator's name."""
    brackets = declarator.all("dimensions") if declarator else []
    dimensions = sum(len(part.of_kind("[")) for part in brackets)
    if node.kind == "array_type":
        dimensions += len(node["dimensions"].of_kind("["))
        node = node["element"]
    return TypeName(node.span, node.text, dimensions)


def from_java(node: Node) -> Expression:
    span = node.span
    match node.kind:
        case "identifier" | "this" | "true" | "false" | "null_literal":
            return word(span, node.text)
        case kind if kind.endswith("_integer_literal"):
            return integer_literal(span, node.text)
        case "character_literal":
            return character_literal(span, node.text)
        case "string_literal" if not node.text.startswith('"""'):
            return string_literal(span, node.text)
        case "parenthesized_expression":
            return from_java(node.children[0])
        case "field_access":
            return Member(span, from_java(node["object"]), node["field"].text)
        case "array_access":
            return Index(span, from_java(node["array"]), from_java(node["index"]))
        case "method_invocation":
            receiver = node.optional("object")
            holder = from_java(receiver) if receiver else None
            return Call(span, holder, node["name"].text, each_from_java(node["arguments"]))
        case "unary_expression":
            return Unary(span, node["operator"].text, from_java(node["operand"]))
        case "binary_expression":
            left, right = from_java(node["left"]), from_java(node["right"])
            return Binary(span, node["operator"].text, left, right)
        case "ternary_expression":
            parts = (node["condition"], node["consequence"], node["alternative"])
            return Conditional(span, *map(from_java, parts))
        case "cast_expression":
            return Cast(span, type_name(node["type"]), from_java(node["value"]))
        case "assignment_expression":
            target, value = from_java(node["left"]), from_java(node["right"])
            return Assignment(span, node["operator"].text[:-1], target, value)
        case "update_expression":
            operator = node.of_kind("++", "--")[0]
            one = Literal(operator.span, Primitive.INT, 1)
            is_postfix = operator is not node.everything[0]
            return Assignment(span, operator.text[0], from_java(node.children[0]), one, is_postfix)
        case "object_creation_expression":
            if node.of_kind("class_body"):
                raise unsupported(span, "an anonymous class")
            return NewObject(span, type_name(node["type"]), each_from_java(node["arguments"]))
        case "array_creation_expression":
            return _array_creation(node)
        case "array_initializer":
            return ArrayOf(span, None, each_from_java(node))
        case "switch_expression":
            return Switch(span, node)
    raise unsupported_node(node)


def each_from_java(node: Node) -> tuple[Expression, ...]:
    return tuple(from_java(child) for child in node.children)


def _array_creation(node: Node) -> Expression:
    type = type_name(node["type"], node)
    if initializer := node.optional("value"):
        return ArrayOf(node.span, type, each_from_java(initializer))
    lengths = [from_java(part.children[-1]) for part in node.of_kind("dimensions_expr")]
    return NewArray(node.span, type, tuple(lengths))
