% A spreadsheet that works out a value only when it is asked for, and again only after something
% that it read has changed. Its entries are impure mutvars, and its forecasts are lazy lists.

:- module sheet.
:- interface.
:- import_module io.

:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module int, lazy, list, maybe, mutvar, string.

:- type entry
    --->    entry(
                formula :: mutvar(formula),
                known   :: mutvar(maybe(int)),
                readers :: mutvar(list(entry))
            ).

:- type formula
    --->    constant(int)
    ;       total(list(entry))
    ;       difference(entry, entry)
    ;       percent(int, entry).

:- type stream
    --->    next(int, lazy(stream)).

:- mutable(sums_done, int, 0, ground, [untrailed]).

:- pragma promise_pure(pred(main/2)).
main(!IO) :-
    impure new_entry(constant(1200), Rent),
    impure new_entry(constant(450), Food),
    impure new_entry(constant(3000), Pay),
    impure new_entry(percent(20, Pay), Tax),
    impure new_entry(total([Rent, Food, Tax]), Costs),
    impure new_entry(difference(Pay, Costs), Saved),
    impure show("at first", Saved, !IO),
    impure show("once more", Saved, !IO),
    impure change(Pay, constant(3500)),
    impure show("tax", Tax, !IO),
    impure show("after a rise", Saved, !IO),
    impure change(Food, percent(50, Rent)),
    impure change(Rent, constant(1000)),
    impure show("after moving", Saved, !IO),
    impure value_of(Saved, Monthly),
    Savings = forecast(Monthly, 0),
    io.print_line(first_of(4, Savings), !IO),
    io.print_line(months_until(7000, Savings), !IO),
    io.print_line(first_of(3, gains(Savings)), !IO).

:- impure pred show(string::in, entry::in, io::di, io::uo) is det.
show(When, Entry, !IO) :-
    impure value_of(Entry, Value),
    semipure get_sums_done(Done),
    io.format("%s: %d, after %d sums\n", [s(When), i(Value), i(Done)], !IO).

:- impure pred new_entry(formula::in, entry::out) is det.
new_entry(Formula, entry(Holder, Known, Readers)) :-
    impure new_mutvar(Formula, Holder),
    impure new_mutvar(no, Known),
    impure new_mutvar([], Readers).

:- impure pred change(entry::in, formula::in) is det.
change(Entry, Formula) :-
    impure set_mutvar(Entry ^ formula, Formula),
    impure invalidate([Entry]).

:- impure pred invalidate(list(entry)::in) is det.
invalidate([]).
invalidate([Entry | Entries]) :-
    impure get_mutvar(Entry ^ readers, Readers),
    impure set_mutvar(Entry ^ readers, []),
    impure set_mutvar(Entry ^ known, no),
    impure invalidate(Readers),
    impure invalidate(Entries).

:- impure pred value_of(entry::in, int::out) is det.
value_of(Entry, Value) :-
    impure get_mutvar(Entry ^ known, Known),
    (
        Known = yes(Value)
    ;
        Known = no,
        impure get_mutvar(Entry ^ formula, Formula),
        impure work_out(Entry, Formula, Value),
        impure set_mutvar(Entry ^ known, yes(Value)),
        impure count_sum
    ).

:- impure pred count_sum is det.
count_sum :-
    semipure get_sums_done(Done),
    impure set_sums_done(Done + 1).

:- impure pred work_out(entry::in, formula::in, int::out) is det.
work_out(_, constant(Value), Value).
work_out(Reader, total(Entries), Value) :-
    impure add_up(Reader, Entries, 0, Value).
work_out(Reader, difference(Left, Right), LeftValue - RightValue) :-
    impure consult(Reader, Left, LeftValue),
    impure consult(Reader, Right, RightValue).
work_out(Reader, percent(Rate, Entry), Whole * Rate / 100) :-
    impure consult(Reader, Entry, Whole).

:- impure pred add_up(entry::in, list(entry)::in, int::in, int::out) is det.
add_up(_, [], Sum, Sum).
add_up(Reader, [Entry | Entries], SoFar, Sum) :-
    impure consult(Reader, Entry, Value),
    impure add_up(Reader, Entries, SoFar + Value, Sum).

:- impure pred consult(entry::in, entry::in, int::out) is det.
consult(Reader, Entry, Value) :-
    impure get_mutvar(Entry ^ readers, Readers),
    ( if list.member(Reader, Readers) then
        true
    else
        impure set_mutvar(Entry ^ readers, [Reader | Readers])
    ),
    impure value_of(Entry, Value).

:- func forecast(int, int) = stream.
forecast(Monthly, Balance) =
    next(Balance, delay((func) = forecast(Monthly, with_interest(Balance) + Monthly))).

:- func with_interest(int) = int.
with_interest(Balance) = Balance + Balance / 50.

:- func gains(stream) = stream.
gains(next(Before, Later)) = next(After - Before, delay((func) = gains(Rest))) :-
    Rest = force(Later),
    Rest = next(After, _).

:- func first_of(int, stream) = list(int).
first_of(Count, next(Value, Later)) =
    ( if Count =< 1 then [Value] else [Value | first_of(Count - 1, force(Later))] ).

:- func months_until(int, stream) = int.
months_until(Goal, next(Balance, Later)) =
    ( if Balance >= Goal then 0 else 1 + months_until(Goal, force(Later)) ).
