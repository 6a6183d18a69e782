"""Mode analysis: orders conjuncts, classes unifications and chooses a mode for each call.

    p(X::in, Y::out) :- Y = [Z], q(X, Z).       q(X, Z), V <= [], Y <= [Z | V]

It interprets a typed predicate abstractly, keeping the state of instantiation of each variable.
A goal that cannot run yet waits until a variable that it needs is bound. Afterwards every
variable is bound before it is read, and no code that cannot be reached is left.
"""
