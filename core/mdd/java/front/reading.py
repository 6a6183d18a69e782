"""Turns Java's concrete syntax into the expressions and type names of `surface`."""

from __future__ import annotations

import dataclasses

from mdd.java.front import literals, surface
from mdd.java.front.surface import Expression, Pattern, TypeName
from mdd.java.front.tree import Node
from mdd.java.refusals import Refusal, unsupported
from mdd.java.types import Primitive

_ANNOTATIONS = ("annotation", "marker_annotation", "modifiers")


def unsupported_node(node: Node) -> Refusal:
    words = node.kind.replace("_", " ")
    return unsupported(node.span, f"{'an' if words[0] in 'aeiou' else 'a'} {words}")


def unannotated(node: Node) -> list[Node]:
    return [child for child in node.children if child.kind not in _ANNOTATIONS]


def type_name(node: Node, declarator: Node | None = None) -> TypeName:
    """The type that a node spells, with any brackets that follow a declarator's name."""
    if declarator and (brackets := declarator.all("dimensions")):
        return _array_of(type_name(node), sum(len(part.of_kind("[")) for part in brackets))
    match node.kind:
        case "array_type":
            return _array_of(type_name(node["element"]), len(node["dimensions"].of_kind("[")))
        case "annotated_type":
            return type_name(node.children[-1])
        case "wildcard":
            bound = unannotated(node)
            return type_name(bound[-1]) if bound else TypeName(node.span, "java.lang.Object")
        case "generic_type":
            arguments = tuple(map(type_name, node.children[-1].children))
            return TypeName(
                node.span, type_name(node.children[0]).name, 0, arguments, not arguments
            )
        case "scoped_type_identifier":
            return TypeName(node.span, ".".join(type_name(n).name for n in unannotated(node)))
    return TypeName(node.span, "".join(node.text.split()))


def _array_of(element: TypeName, dimensions: int) -> TypeName:
    return dataclasses.replace(element, dimensions=element.dimensions + dimensions)


def from_java(node: Node) -> Expression:
    span = node.span
    match node.kind:
        case "identifier" | "this" | "super" | "true" | "false" | "null_literal":
            return literals.word(span, node.text)
        case "parenthesized_expression":
            return from_java(node.children[0])
        case "binary_expression":
            left, right = from_java(node["left"]), from_java(node["right"])
            return surface.Binary(span, node["operator"].text, left, right)
        case "field_access":
            return surface.Member(span, from_java(node["object"]), node["field"].text)
        case "array_access":
            return surface.Index(span, from_java(node["array"]), from_java(node["index"]))
        case "method_invocation":
            return _call(node)
        case kind if kind.endswith("_integer_literal"):
            return literals.integer_literal(span, node.text)
        case kind if kind.endswith("_floating_point_literal"):
            return literals.floating_literal(span, node.text)
        case "character_literal":
            return literals.character_literal(span, node.text)
        case "string_literal":
            return literals.string_literal(span, node.text)
        case "class_literal":
            return surface.ClassLiteral(span, type_name(node.children[0]))
        case "unary_expression":
            return surface.Unary(span, node["operator"].text, from_java(node["operand"]))
        case "ternary_expression":
            parts = (node["condition"], node["consequence"], node["alternative"])
            return surface.Conditional(span, *map(from_java, parts))
        case "cast_expression":
            return surface.Cast(span, type_name(node["type"]), from_java(node["value"]))
        case "assignment_expression":
            target, value = from_java(node["left"]), from_java(node["right"])
            return surface.Assignment(span, node["operator"].text[:-1], target, value)
        case "update_expression":
            operator = node.of_kind("++", "--")[0]
            one = surface.Literal(operator.span, Primitive.INT, 1)
            target, is_postfix = from_java(node.children[0]), operator is not node.everything[0]
            return surface.Assignment(span, operator.text[0], target, one, is_postfix)
        case "instanceof_expression":
            return surface.InstanceOf(span, from_java(node["left"]), _tested_pattern(node))
        case "object_creation_expression":
            return _object_creation(node)
        case "array_creation_expression":
            return _array_creation(node)
        case "array_initializer" | "argument_list" | "element_value_array_initializer":
            return surface.ArrayOf(span, None, each_from_java(node))
        case "switch_expression":
            return surface.Switch(span, node)
        case "lambda_expression":
            return _lambda(node)
        case "method_reference":
            holder = node.children[0]
            is_type = holder.kind.endswith(("_type", "type_identifier"))
            name = node.everything[-1].text
            return surface.MethodReference(
                span, (type_name if is_type else from_java)(holder), name
            )
    raise unsupported_node(node)


def each_from_java(node: Node) -> tuple[Expression, ...]:
    return tuple([from_java(child) for child in node.children])


def pattern(node: Node) -> Pattern:
    parts = unannotated(node)
    if node.kind == "pattern" or len(parts) == 1 and node.kind == "record_pattern_component":
        return pattern(parts[0])
    if node.kind == "underscore_pattern":
        return Pattern(TypeName(node.span, "var"))
    if node.kind == "record_pattern":
        return Pattern(type_name(parts[0]), None, tuple(map(pattern, parts[1].children)))
    return Pattern(type_name(parts[0]), parts[1].text)


def _tested_pattern(node: Node) -> Pattern:
    if written := node.optional("pattern"):
        return pattern(written)
    name = node.optional("name")
    return Pattern(type_name(node["right"]), name.text if name else None)


def _call(node: Node) -> Expression:
    receiver = node.optional("object")
    holder = from_java(receiver) if receiver else None
    if holder and node.of_kind("super") and node.of_kind("super")[0] is not receiver:
        holder = surface.Member(holder.span, holder, "super")
    written = node.optional("type_arguments")
    type_arguments = tuple(map(type_name, written.children)) if written else ()
    arguments = each_from_java(node["arguments"])
    return surface.Call(node.span, holder, node["name"].text, arguments, type_arguments)


def _object_creation(node: Node) -> Expression:
    first = node.everything[0]
    return surface.NewObject(
        node.span,
        type_name(node["type"]),
        each_from_java(node["arguments"]),
        next(iter(node.of_kind("class_body")), None),
        None if first.kind == "new" else from_java(first),
    )


def _array_creation(node: Node) -> Expression:
    type = type_name(node["type"], node)
    if initializer := node.optional("value"):
        return surface.ArrayOf(node.span, type, each_from_java(initializer))
    lengths = [from_java(part.children[-1]) for part in node.of_kind("dimensions_expr")]
    return surface.NewArray(node.span, type, tuple(lengths))


def _lambda(node: Node) -> Expression:
    heading, body = node["parameters"], node["body"]
    typed = heading.of_kind("formal_parameter")
    names = [each["name"] for each in typed] or heading.children
    if heading.kind == "identifier":
        names = [heading]
    types = [type_name(each["type"], each) for each in typed if each["type"].text != "var"]
    return surface.Lambda(
        node.span,
        tuple(name.text for name in names),
        tuple(types),
        body if body.kind == "block" else from_java(body),
    )
