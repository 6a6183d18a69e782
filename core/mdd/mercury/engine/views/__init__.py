"""Mercury's values and calls as terms, for people to see."""

from mdd.mercury.engine.views import bit_sets as _bit_sets  # noqa: F401
from mdd.mercury.engine.views import cells as _cells  # noqa: F401
from mdd.mercury.engine.views import collections as _collections  # noqa: F401
from mdd.mercury.engine.views import containers as _containers  # noqa: F401
from mdd.mercury.engine.views import graphs as _graphs  # noqa: F401
from mdd.mercury.engine.views import varsets as _varsets  # noqa: F401
from mdd.mercury.engine.views.calls import call_term, callee_of
from mdd.mercury.engine.views.values import is_blank, term_of, typed_value

__all__ = ["call_term", "callee_of", "is_blank", "term_of", "typed_value"]
