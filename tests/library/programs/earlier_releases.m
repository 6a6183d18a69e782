% Names and forms that releases up to 22.01 had.
:- module earlier_releases.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.
:- implementation.
:- import_module array, char, enum, injection, int, integer, list, map, parser, solutions.
:- import_module sparse_bitset, string, term, term_io, varset.
:- use_module getopt, getopt_io, pretty_printer.

:- type colour ---> red ; green.
:- type suit ---> clubs ; spades.

:- instance enum(colour) where [
    to_int(red) = 0, to_int(green) = 70,
    from_int(0) = red, from_int(70) = green
].
:- instance enum(suit) where [func(to_int/1) is rank, func(from_int/1) is ranked].

:- func rank(suit) = int.
rank(Suit) = ( if Suit = clubs then 1 else 4 ).

:- func ranked(int) = suit is semidet.
ranked(1) = clubs.
ranked(4) = spades.

:- func distinct(list(T)) = list(T) <= enum(T).
distinct(Items) = sparse_bitset.to_sorted_list(sparse_bitset.list_to_set(Items)).

    % A name of the user's own hides one that the library has dropped.
:- func var_id(T) = string.
var_id(_) = "mine".

:- pred no_option(T::in, int::out) is semidet.
no_option(_, 0) :- semidet_fail.

:- pred no_default(int::out, getopt_io.option_data::out) is multi.
no_default(0, getopt_io.int(0)).

main(!IO) :-
    print_line({distinct([green, red, green]), distinct([spades, clubs])}, !IO),
    string.to_char_list(Joined, ['a', 'b']),
    string.from_char_list(Characters, "cd"),
    list.map(string.to_char_list, ["e"], Lists),
    print_line({Joined, Characters, Lists}, !IO),
    solutions((pred(Prefix::out) is multi :- string.prefix("aé", Prefix)), Prefixes),
    solutions((pred(Suffix::out) is multi :- string.suffix("aé", Suffix)), Suffixes),
    print_line({Prefixes, Suffixes}, !IO),
    print_line(integer.int(integer(6) * integer(7)), !IO),
    print_line(array.greatest_index(array([1, 2, 3])), !IO),
    injection.det_insert(injection.init, "key", 1, Injection),
    print_line(injection.keys(Injection) : list(string), !IO),
    pretty_printer.write_doc(list.list_to_doc([1, 2]), !IO),
    nl(!IO),
    Ops = getopt_io.option_ops_multi(no_option, no_option, no_default),
    getopt_io.process_options(Ops, ["-x"], _, Options),
    write_string(( if Options = getopt_io.error(Text) then Text ++ "\n" else "" ), !IO),
    term_io.read_term(Read : term_io.read_term, !IO),
    parser.read_term(End : read_term, !IO),
    ( if Read = term_io.term(Vars, Term), term.vars(Term) = [Var | _], End = eof then
        term_io.write_variable(Var, Vars, !IO),
        print_line(var_id(Var), !IO),
        term_io.write_term_nl(Vars, term.substitute(Term, Var, type_to_term([1])), !IO)
    else
        print_line(Read, !IO)
    ).
