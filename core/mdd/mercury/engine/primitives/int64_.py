"""The primitives of `int64`."""

from mdd.mercury.engine.primitives.integers import register_integer_type

register_integer_type("int64")
