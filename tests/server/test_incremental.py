"""After any edit, checking only what changed gives what checking everything would."""

import random
from pathlib import Path

import pytest

from mdd.base.cpython.threads import run_deep
from mdd.base.source import Source, Span
from mdd.mercury.semantics.typecheck import TypeChecker
from mdd.mercury.syntax.edits import follow
from mdd_server.analysis.files import identity
from mdd_server.analysis.project import Project, Setting
from tests.server.editor import module

EXAMPLES = [
    Path(__file__).parents[2] / "examples" / f"{name}.m"
    for name in ("all_pairs", "average", "fractions", "tree_search")
]
FRAGMENTS = ["", "", ".", ",", "(", ")", '"', "X", "foo", "\n", "% ", " ", ":- ", "/*", "\np(1).\n"]


def check(project, path, text):
    project.setting = Setting({identity(path): Source(path, text)})
    steps = project.check(path)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def found(verdict):
    return sorted({(d.span.start, d.span.end, d.code, d.message) for d in verdict.diagnostics})


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_random_edits(example):
    def edit_and_compare():
        generator, project, path = random.Random(example.stem), Project(), str(example)
        text = original = example.read_text()
        for _ in range(40):
            start = generator.randrange(len(text) // 3, len(text))
            end = start + generator.choice([0, 0, 1, 3, 30])
            edited = text[:start] + generator.choice(FRAGMENTS) + text[end:]
            text = original if generator.random() < 0.3 else edited
            expected = found(check(Project(), path, text))
            assert found(check(project, path, text)) == expected, text
            assert "internal-error" not in [code for _, _, code, _ in expected], text

    run_deep(edit_and_compare)


FUNCTIONS = module("".join(f":- func f{n}(int) = int.\nf{n}(X) = X + {n}.\n" for n in range(20)))


@pytest.mark.parametrize(
    ("new", "names"),
    [
        ("X * 7.", ["f7"]),
        ("X * (", ["f7"]),
        ("X + 7.\n% A comment.", ["f7"]),
        ("X + 7.\ng = 1.", None),
    ],
)
def test_an_edit_to_one_clause_checks_only_its_predicate(tmp_path, new, names):
    project, path = Project(), str(tmp_path / "main.m")
    assert len(check(project, path, FUNCTIONS).checked) == 20
    checked = check(project, path, FUNCTIONS.replace("X + 7.", new)).checked
    if names is None:
        assert len(checked) == 21
    else:
        assert [predicate.symbol.name for predicate in checked] in (names, [])
        assert len(project.draft(path).file.modules[0].items) <= 2


def test_a_crash_in_a_pass_costs_one_predicate(tmp_path, monkeypatch):
    typed = TypeChecker.typed
    monkeypatch.setattr(
        TypeChecker, "typed", lambda self, p: 1 / 0 if p.symbol.name == "f3" else typed(self, p)
    )
    verdict = check(Project(), str(tmp_path / "main.m"), FUNCTIONS.replace("X + 9", "X + no"))
    assert [(each.code, each.span.text) for each in verdict.diagnostics] == [
        ("internal-error", ":- func f3(int) = int."),
        ("undefined-symbol", "no"),
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("a.\n[p(2).]\n", "a.\np(1).\n[p(2).]\n"),
        ("a.\n[p(2).]\nb.\n", "x.\ny.\n[p(2).]\nz.\n"),
        ("a.\nq, [p(2)], r.\nb.\n", "x.\nqq, [p(2)], r.\nb.\nc.\n"),
        ("a.\n[p(2).]\nb.\n", "a.\np(3).\nb.\n"),
        ("X = [N + 1].", "X = N + 10."),
    ],
)
def test_a_span_in_brackets_follows_its_text(old, new):
    def unmarked(text):
        source = Source("a.m", text.replace("[", "").replace("]", ""))
        return source, Span(source, text.index("["), text.index("]") - 1) if "[" in text else None

    source, expected = unmarked(new)
    assert follow(unmarked(old)[1], source) == expected
