:- module shop_checks.
:- interface.
:- implementation.
:- import_module int.

:- pred share_requires(int::in, int::in) is semidet.
share_requires(_, People) :- People > 0.

:- pred price_ensures(T::in, int::in) is semidet.
price_ensures(_, Price) :- Price > 0.
