"""The schema, the handlers and the manual know the same custom requests."""

import re
from pathlib import Path

from jsonschema import Draft202012Validator

from mdd_adapter.debuggee.requests import HANDLERS
from tests.adapter.client import DD_SCHEMA

MANUAL = (Path(__file__).parents[2] / "docs" / "dap.md").read_text("utf-8")


def test_each_custom_request_is_in_the_schema_and_the_manual():
    Draft202012Validator.check_schema(DD_SCHEMA)
    tables = (DD_SCHEMA["$defs"][name]["properties"] for name in ("Moves", "CustomQueries"))
    known = {name for table in tables for name in table}
    assert known == {name for name in HANDLERS if name.startswith("dd")}
    assert known == set(re.findall(r"^\| `(dd(?:[A-Z]\w*)?)` \|", MANUAL, re.M))
