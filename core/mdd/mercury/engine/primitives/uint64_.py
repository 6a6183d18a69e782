"""The primitives of `uint64`."""

from mdd.mercury.engine.primitives.integers import register_integer_type

register_integer_type("uint64")
