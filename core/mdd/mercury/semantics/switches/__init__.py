"""Switch detection: finds the disjunctions whose disjuncts test one variable for its functor.

    ( X = [], p ; X = [A | _], A = 0, q ; X = [B | _], B = 1, r )
    switch X ( []: p ; [|]: X => [V | _], switch V ( 0: q ; 1: r ) )

A deconstruction that every disjunct begins with is moved in front of them, so that its arguments
can be switched on in turn. Afterwards the test that chose an arm cannot fail within that arm.
"""
