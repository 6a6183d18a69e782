"""Type checking: from the clauses of a predicate to a `TypedPredicate`.

    p(X) :- q(X + 1).        V1 = 1, V2 = int.'+'(X, V1), q(V2)

`clauses` walks an expanded clause and states what its types must satisfy, `solver` finds the one
reading of its overloaded names that does, `purity` checks its annotations, and `flattening` writes
it in superhomogeneous form. `inference` supplies the signatures that were not declared.
"""

from mdd.mercury.semantics.typecheck.checker import TypeChecker
from mdd.mercury.semantics.typecheck.occurrences import Occurrence

__all__ = ["Occurrence", "TypeChecker"]
