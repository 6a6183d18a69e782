% Elementary functions of floats. One that is given a number outside its domain
% throws `domain_error'; its `unchecked_' twin gives not-a-number instead.

:- module math.
:- interface.

:- type quadratic_roots
    --->    no_roots
    ;       one_root(float)
    ;       two_roots(float, float).

    % The constants 3.14159... and 2.71828...
:- func pi = float.
:- func e = float.

    % Round up, down, to the nearest (halves go up), and towards zero.
:- func ceiling(float) = float.
:- func floor(float) = float.
:- func round(float) = float.
:- func truncate(float) = float.

    % The square root of a number that is not negative.
:- func sqrt(float) = float.
:- func unchecked_sqrt(float) = float.

    % The real roots of A * X * X + B * X + C, where A is not zero.
:- func solve_quadratic(float, float, float) = quadratic_roots.

    % A number that is not negative, raised to a power; a positive power for
    % zero.
:- func pow(float, float) = float.
:- func unchecked_pow(float, float) = float.

    % The exponential function.
:- func exp(float) = float.

    % Logarithms of positive numbers, to the bases e, 10 and 2.
:- func ln(float) = float.
:- func unchecked_ln(float) = float.
:- func log10(float) = float.
:- func unchecked_log10(float) = float.
:- func log2(float) = float.
:- func unchecked_log2(float) = float.

    % log(Base, X), for a positive base other than 1.
:- func log(float, float) = float.
:- func unchecked_log(float, float) = float.

    % Trigonometry, in radians.
:- func sin(float) = float.
:- func cos(float) = float.
:- func tan(float) = float.

    % The inverses of those.
:- func asin(float) = float.
:- func unchecked_asin(float) = float.
:- func acos(float) = float.
:- func unchecked_acos(float) = float.
:- func atan(float) = float.

    % atan2(Y, X) is the angle of the point (X, Y), from -pi to pi.
:- func atan2(float, float) = float.

    % The hyperbolic functions.
:- func sinh(float) = float.
:- func cosh(float) = float.
:- func tanh(float) = float.

    % X * Y + Z, rounded once. It is always available.
:- pred have_fma is semidet.
:- func fma(float, float, float) = float.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module exception.
:- import_module float.

pi = 3.141592653589793.

e = 2.718281828459045.

    % The larger root is found first, which avoids subtracting close numbers.
solve_quadratic(A, B, C) = Roots :-
    Discriminant = B * B - 4.0 * A * C,
    ( if A = 0.0 then
        throw(domain_error("math.solve_quadratic"))
    else if Discriminant < 0.0 then
        Roots = no_roots
    else if Discriminant = 0.0 then
        Roots = one_root(-0.5 * B / A)
    else
        Root = sqrt(Discriminant),
        Q = -0.5 * ( if B > 0.0 then B + Root else B - Root ),
        Roots = two_roots(Q / A, C / Q)
    ).

have_fma :-
    semidet_true.

:- pragma external_func(ceiling/1).
:- pragma external_func(floor/1).
:- pragma external_func(round/1).
:- pragma external_func(truncate/1).
:- pragma external_func(sqrt/1).
:- pragma external_func(unchecked_sqrt/1).
:- pragma external_func(pow/2).
:- pragma external_func(unchecked_pow/2).
:- pragma external_func(exp/1).
:- pragma external_func(ln/1).
:- pragma external_func(unchecked_ln/1).
:- pragma external_func(log10/1).
:- pragma external_func(unchecked_log10/1).
:- pragma external_func(log2/1).
:- pragma external_func(unchecked_log2/1).
:- pragma external_func(log/2).
:- pragma external_func(unchecked_log/2).
:- pragma external_func(sin/1).
:- pragma external_func(cos/1).
:- pragma external_func(tan/1).
:- pragma external_func(asin/1).
:- pragma external_func(unchecked_asin/1).
:- pragma external_func(acos/1).
:- pragma external_func(unchecked_acos/1).
:- pragma external_func(atan/1).
:- pragma external_func(atan2/2).
:- pragma external_func(sinh/1).
:- pragma external_func(cosh/1).
:- pragma external_func(tanh/1).
:- pragma external_func(fma/3).
