"""Max-CSP diagnosis within one call of a Mercury procedure.

The call is run again by an interpreter whose values may be unknown. A goal that is *relaxed* may
give any result; the others constrain the unknowns as they are written. Constructors are solved by
unification, and numbers, characters, strings and enumerations by z3.

`expectations` imports no z3, so that a hunt can say what it wants before it pays for the solver.
"""
