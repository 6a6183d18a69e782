"""The primitives of `int8`."""

from mdd.mercury.engine.primitives.integers import register_integer_type

register_integer_type("int8")
