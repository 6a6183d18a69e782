:- module staff.
:- interface.
:- import_module list, set.
:- type skill ---> lathe ; welding ; paint.
:- type employee ---> employee(name :: string, rate :: int, skills :: set(skill)).
:- func employee_named(string) = employee.
:- func cover_for(string) = list(string).
:- implementation.
:- import_module map, solutions, pair.

:- func everyone = list(employee).
everyone = [
    employee("ada", 30, set.from_list([lathe, welding])),
    employee("grace", 25, set.from_list([welding, paint])),
    employee("alan", 20, set.from_list([lathe])),
    employee("edsger", 28, set.from_list([paint]))].

employee_named(Name) = map.lookup(ByName, Name) :-
    ByName = map.from_assoc_list(list.map(func(E) = E ^ name - E, everyone)).

cover_for(Name) = solutions(can_cover(employee_named(Name))).

:- pred can_cover(employee::in, string::out) is nondet.
can_cover(Absent, Other ^ name) :-
    list.member(Other, everyone),
    Other \= Absent,
    shares_skill(Absent, Other).

:- pred shares_skill(employee::in, employee::in) is semidet.
shares_skill(A, B) :-
    set.subset(B ^ skills, A ^ skills).
