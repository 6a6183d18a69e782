"""Reads the classes of Java's own library, which are written in Java in the folder `library`.

A class is parsed when it is first named. Its statements are never suspects. A `native` method is
written in Python, in `running/natives`; so are some that have a body, which then serves the solver.

Lines between `// each int long` and `// end` are repeated for each type, with `$type`, `$Box` and
`$Name` standing for `int`, `Integer` and `Int`. `// classes int long` does the same for the class
that follows it. `$name(text)` includes the members of the class `$name`, in which `$Self` stands
for the class that includes them and `$Argument` for the text.
"""

import functools
import re
from importlib import resources

from mdd.base.source import Source
from mdd.java.front.declarations import ClassDeclaration, Declarations
from mdd.java.types import BOXES, Primitive

_CLASS = re.compile(
    r"^(?:// classes (.*)\n)?((?:\w+ )*?(?:class|interface|enum) ([\w$]+)(?:.*\}|(?s:.*?)\n\}))$",
    re.M,
)
_INCLUDED = re.compile(r"(?<= )(\$\w+)\(([\w<>]*)\)(?=\n| \})")
_REPEATED = re.compile(r"^ *// each ([^\n]*)\n(.*?)^ *// end\n", re.M | re.S)


def _for_type(text: str, type: str) -> str:
    box = BOXES[Primitive(type)].key
    return text.replace("$type", type).replace("$Box", box).replace("$Name", type.capitalize())


@functools.cache
def class_texts() -> dict[str, str]:
    texts: dict[str, str] = {}
    folder = resources.files("mdd.java").joinpath("library")
    for file in (each for each in folder.iterdir() if each.name.endswith(".java")):
        for types, text, name in _CLASS.findall(file.read_text(encoding="utf-8")):
            texts |= {_for_type(name, t): _for_type(text, t) for t in types.split()} or {name: text}
    return texts


@functools.cache
def library_class(name: str) -> ClassDeclaration | None:
    if name not in class_texts() or name.startswith("$"):
        return None

    def included(match: re.Match[str]) -> str:
        members = class_texts()[match[1]].partition("{")[2].removesuffix("}")
        return members.replace("$Self", name).replace("$Argument", match[2])

    def repeated(match: re.Match[str]) -> str:
        return "".join(_for_type(match[2], type) for type in match[1].split())

    text = _REPEATED.sub(repeated, _INCLUDED.sub(included, class_texts()[name]))
    return Declarations(Source(f"library/{name}", text), is_library=True).classes[name]
