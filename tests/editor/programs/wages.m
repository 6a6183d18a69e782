:- module wages.
:- interface.
:- import_module sheets, staff.
:- type slip ---> slip(gross :: int, tax :: int, net :: int).
:- func slip_for(employee, hours) = slip.
:- implementation.
:- import_module int.

slip_for(Employee, Hours) = slip(Gross, Tax, Gross - Tax) :-
    Gross = Employee ^ rate * (Hours ^ weekday + 2 * Hours ^ weekend),
    Tax = tax_on(Gross).

:- func tax_on(int) = int.
tax_on(Gross) = ( if Gross > 500 then (Gross - 500) * 40 / 100 + 100 else Gross / 5 ).
