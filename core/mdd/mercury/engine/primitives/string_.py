"""The primitives of `string`, which are registered by importing these modules."""

from mdd.mercury.engine.primitives import (  # noqa: F401
    string_characters,
    string_conversion,
    string_indexing,
    string_layout,
    string_matching,
    string_pieces,
)
