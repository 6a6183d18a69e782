"""Writes out, as Java, the members that a class has without declaring them."""

from collections.abc import Iterator

from mdd.base.source import Source
from mdd.java.front.tree import Node, parse_java


def implicit_members(node: Node, declared: list[Node]) -> list[Node]:
    """Those that the class needs, given the methods and constructors that it declares."""
    name = node["name"].text
    texts = [] if any("constructor" in each.kind for each in declared) else [f"{name}() {{}}"]
    if node.kind == "record_declaration":
        texts = list(_of_record(name, node["parameters"], declared))
    elif node.kind == "enum_declaration":
        constants = [each["name"].text for each in node["body"].of_kind("enum_constant")]
        texts += [
            f"static {name}[] values() {{ return new {name}[] {{{', '.join(constants)}}}; }}",
            f"static {name} valueOf(String name) {{ return constantNamed$(values(), name); }}",
        ]
    elif node.kind != "class_declaration":
        texts = []
    if not texts:
        return []
    source = Source("implicit", f"class {name} {{ {' '.join(texts)} }}")
    return parse_java(source, source.text).children[0]["body"].children


def _of_record(name: str, heading: Node, declared: list[Node]) -> Iterator[str]:
    components = heading.of_kind("formal_parameter")
    types = [each["type"].text for each in components]
    names = [each["name"].text for each in components]

    def lacks(method: str, parameters: list[str]) -> bool:
        return not any(
            each["name"].text == method and _parameter_types(each, heading) == parameters
            for each in declared
        )

    for type, component in zip(types, names, strict=True):
        yield f"private final {type} {component};"
        if lacks(component, []):
            yield f"{type} {component}() {{ return {component}; }}"
    if lacks(name, types):
        yield f"{name}{heading.text} {{ {' '.join(f'this.{n} = {n};' for n in names)} }}"
    if lacks("equals", ["Object"]):
        same = "".join(f" && java.util.Objects.equals(this.{n}, that$.{n})" for n in names)
        yield f"boolean equals(Object other$) {{ return other$ instanceof {name} that${same}; }}"
    if lacks("hashCode", []):
        steps = "".join(f"hash$ = 31 * hash$ + java.util.Objects.hashCode({n}); " for n in names)
        yield f"int hashCode() {{ int hash$ = 0; {steps}return hash$; }}"
    if lacks("toString", []):
        shown = ", ".join(f'{n}=" + {n} + "' for n in names)
        yield f'java.lang.String toString() {{ return "{name}[{shown}]"; }}'


def _parameter_types(method: Node, record_heading: Node) -> list[str]:
    parameters = method.optional("parameters") or record_heading
    return [each["type"].text for each in parameters.of_kind("formal_parameter")]
