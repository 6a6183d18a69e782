"""`mdd diagnose --junit`: the tests that it reads, and the files that it finds."""

import argparse
import json
import textwrap

import pytest

from mdd.base.cpython.threads import run_deep
from mdd_cli import diagnose as command

SUMS = """\
public class Sums {
    public static int upTo(int n) {
        if (n < 0) throw new IllegalArgumentException();
        int total = 0;
        for (int i = 1; i < n; i++) total += i;
        return total;
    }

    public static int twice(int n) { return n + n; }
}
"""
JUPITER = """\
import static org.junit.jupiter.api.Assertions.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
"""
FIX = {"line": 5, "column": 27, "text": "<", "replacement": "<="}


@pytest.fixture
def mdd(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def call(files, *arguments):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(textwrap.dedent(text))
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        status = run_deep(lambda: command.run(parser.parse_args([*arguments, "--json"])))
        output, errors = capsys.readouterr()
        return json.loads(output)["methods"] if output else (status, errors)

    return call


def with_tests(mdd, members, *arguments, code=SUMS):
    files = {"Sums.java": code, "SumsTest.java": f"{JUPITER}class SumsTest {{\n{members}\n}}"}
    return mdd(files, "Sums.java", "--junit", "SumsTest.java", *arguments)


def failing(report):
    return [each["test"] for each in report["tests"]]


@pytest.mark.parametrize(
    ("members", "names"),
    [
        ("@Test void t() { assertEquals(6, Sums.upTo(3), () -> \"sum\"); }", ["t"]),
        ("int n; @BeforeEach void set() { n = 3; }"
         " @Test void t() { assertTrue(Sums.upTo(n) == 6); }", ["t"]),
        ("int n = 3; @Nested class In {"
         " @Test void t() { assertEquals(6, Sums.upTo(n)); } }", ["t"]),
        ("@Test void t() { assertAll(() -> assertEquals(6L, Sums.upTo(3)), () -> {}); }", ["t"]),
        ('@ParameterizedTest @CsvSource({"0, 0", "3, 6"})'
         " void t(int n, long sum) { assertEquals(sum, Sums.upTo(n)); }", ["t[2]"]),
        ("@ParameterizedTest @ValueSource(ints = {3, 0})"
         " void t(int n) { assertEquals(n * (n + 1) / 2, Sums.upTo(n)); }", ["t[1]"]),
        ("static Stream<Arguments> rows() { return Stream.of(Arguments.of(3, 6)); }"
         ' @ParameterizedTest @MethodSource("rows")'
         " void t(int n, Integer sum) { assertEquals(sum, Sums.upTo(n)); }", ["t[1]"]),
    ],
)  # fmt: skip
def test_forms_of_junit_5(mdd, members, names):
    (report,) = with_tests(mdd, members)
    assert (report["name"], failing(report)) == ("upTo", names)
    assert any(FIX.items() <= fix.items() for fix in report["fixes"])


@pytest.mark.parametrize(
    "test",
    [
        """public class SumsTest {
            @org.junit.Test(expected = IllegalArgumentException.class, timeout = 10)
            public void negative() { Sums.upTo(-1); }
            @org.junit.Test public void testSum() {
                org.junit.Assert.assertEquals("why", 6, Sums.upTo(3)); }
        }""",
        """public class SumsTest extends junit.framework.TestCase {
            int n;
            protected void setUp() { n = 3; }
            public void testSum() { assertEquals(6, Sums.upTo(n)); }
        }""",
    ],
)
def test_earlier_versions(mdd, test):
    (report,) = mdd({"Sums.java": SUMS, "SumsTest.java": test}, "SumsTest.java")
    assert failing(report) == ["testSum"]
    assert report["failures"][0].startswith("expected 6 but was 3 at SumsTest.java:")


@pytest.mark.parametrize(
    ("imported", "assertions"),
    [
        (
            "org.assertj.core.api.Assertions.assertThat",
            """assertThat(new long[] {Sums.twice(1)}).hasSize(1).containsExactly(2);
            assertThat(Sums.upTo(3)).isGreaterThan(0).isEqualTo(6);""",
        ),
        (
            "org.hamcrest.MatcherAssert.*; import static org.hamcrest.Matchers.*",
            """assertThat(java.util.List.of(1, 2), containsInAnyOrder(2, 1));
            assertThat(Sums.twice(1), is(not(3))); assertThat(Sums.upTo(3), is(6));""",
        ),
    ],
)
def test_assert_that(mdd, imported, assertions):
    test = f"import static {imported}; class T {{ @org.junit.Test void t() {{ {assertions} }} }}"
    (report,) = mdd({"Sums.java": SUMS, "T.java": test}, "T.java")
    assert report["failures"] == ["expected 6 but was 3 at T.java:2"]


ASSERTJ = [
    ('assertThatThrownBy(() -> Integer.parseInt("%s")).isInstanceOf(Exception.class)', "x", "1"),
    ("assertThatIllegalArgumentException().isThrownBy(() -> new ArrayList<>(%s))", "-1", "1"),
    ("assertThatCode(() -> List.of(1).get(%s)).doesNotThrowAnyException()", "0", "1"),
    ('assertThat(new Error("ab")).hasMessageContaining("b").hasMessage("%s")', "ab", "a"),
    ('assertThat(Map.of("a", 1L)).containsKey("a").containsEntry("a", %s)', "1L", "2L"),
    ('assertThat(Map.of("a", 1)).contains(entry("a", 1)).doesNotContainKey("%s")', "b", "a"),
    ("assertThat(List.of(1, 2, 1)).doesNotContain(3).containsOnly(2, %s)", "1", "2"),
    ("assertThat(List.of(1, 2)).containsExactlyElementsOf(List.of(%s))", "1, 2", "2, 1"),
    ('assertThat("abc").startsWith("a").doesNotContain("x").endsWith("%s")', "bc", "b"),
    ("assertThat(0.5).isPositive().isBetween(0.0, 1.0).isCloseTo(%s, within(0.1))", "0.45", "0.3"),
    ('assertThat(new java.math.BigDecimal("1.50")).isEqualByComparingTo("%s")', "1.5", "1.6"),
    ("assertThat(Optional.of(1)).hasValue(%s)", "1", "2"),
]


def test_each_assertion_of_assertj_passes_and_fails(mdd):
    tests = "".join(
        f"@org.junit.Test void {name}{number}() {{ {assertion % value}; }}\n"
        for number, (assertion, *values) in enumerate(ASSERTJ)
        for name, value in zip(("right", "wrong"), values, strict=True)
    )
    imports = "import java.util.*; import static org.assertj.core.api.Assertions.*;"
    reports = mdd({"T.java": f"{imports} class T {{ {tests} }}"}, "T.java")
    assert [report["notes"] for report in reports] == [[]]
    failed = {each["test"] for report in reports for each in report["tests"]}
    assert failed == {f"wrong{number}" for number in range(len(ASSERTJ))}


def test_tests_are_inherited(mdd):
    files = {
        "Sums.java": SUMS,
        "Common.java": f"""{JUPITER} abstract class Common {{ abstract int sum();
            @Test void t() {{ assertEquals(6, sum()); }} }}""",
        "SumsTest.java": "class SumsTest extends Common { int sum() { return Sums.upTo(3); } }",
    }
    (report,) = mdd(files, "Sums.java", "--junit", "SumsTest.java")
    assert {only["file"] for (only,) in report["diagnoses"]} == {"Sums.java"}


def test_an_assert_in_the_code_throws(mdd):
    code = SUMS.replace("return n + n;", "assert n > 0; return n + n;")
    test = "@Test void t() { assertThrows(AssertionError.class, () -> Sums.twice(0)); }"
    assert with_tests(mdd, test, code=code)[0]["outcome"] == "passed"


def test_what_is_not_understood_is_passed_over_by_name(mdd):
    (report,) = with_tests(
        mdd,
        """@Test void mocks() { Sums sums = Fake.mock(Sums.class); }
        @Disabled @Test void skipped() { fail(); }
        @ParameterizedTest @CsvFileSource(resources = "a.csv") void reads(int n) {}
        @Test void plain() { assertEquals(6, Sums.upTo(3)); }""",
    )
    assert (report["outcome"], failing(report)) == ("diagnosed", ["plain"])
    assert sorted(each.removeprefix("Passed over ") for each in report["notes"]) == [
        "`mocks`. SumsTest.java:7: `Fake` is not a variable, nor a class that is known.",
        "`reads`. SumsTest.java:9: `@CsvFileSource`, in this form, is not supported.",
        "`skipped`. SumsTest.java:8: it is marked `@Disabled`.",
    ]


TWO_TESTS = """@Test void sums() { assertEquals(6, Sums.upTo(3)); }
@Test void doubles() { assertEquals(6, Sums.twice(3)); }"""


@pytest.mark.parametrize(
    ("name", "outcome"),
    [("sums", "diagnosed"), ("upTo", "diagnosed"), ("doubles", "passed"), ("twice", "passed")],
)
def test_a_method_picks_a_test_or_the_tests_that_call_it(mdd, name, outcome):
    (report,) = with_tests(mdd, TWO_TESTS, "--method", name)
    assert report["outcome"] == outcome


def test_two_faults_get_two_reports(mdd):
    reports = with_tests(mdd, TWO_TESTS, code=SUMS.replace("n + n", "n * n"))
    assert [(each["name"], failing(each)) for each in reports] == [
        ("upTo", ["sums"]),
        ("twice", ["doubles"]),
    ]
    assert [each["diagnoses"][0][0]["line"] for each in reports] == [5, 9]


@pytest.mark.parametrize(
    ("members", "arguments", "complaint"),
    [
        ("", [], "SumsTest.java has no JUnit test"),
        (TWO_TESTS, ["--method", "halve"], "no test is named `halve`"),
        (TWO_TESTS, ["--test", "n=1"], "either --junit or --test"),
    ],
)
def test_a_wrong_call_exits_2(mdd, members, arguments, complaint):
    status, errors = with_tests(mdd, members, *arguments)
    assert status == 2 and complaint in errors


def test_classes_are_found_in_a_maven_tree_and_helpers_of_tests_are_no_suspects(mdd):
    files = {
        "src/main/java/shop/math/Sums.java": f"package shop.math; {SUMS}",
        "src/main/java/shop/Till.java": """package shop; import shop.math.*;
            public class Till { int price(int n) { return Sums.upTo(n); } }""",
        "src/test/java/shop/Fixtures.java": """package shop;
            class Fixtures { static int n() { return 3; } }""",
        "src/test/java/shop/TillTest.java": f"""package shop; {JUPITER}
            class TillTest {{
            @Test void t() {{ assertEquals(6, new Till().price(Fixtures.n())); }} }}""",
    }
    (report,) = mdd(files, "src/test/java/shop/TillTest.java")
    suspects = {only["file"].replace("\\", "/") for (only,) in report["diagnoses"]}
    assert suspects == {"src/main/java/shop/math/Sums.java", "src/main/java/shop/Till.java"}
