% Command lines, and parsers made of combinators.

:- module text_options.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is cc_multi.

:- implementation.
:- import_module bool, char, getopt, list, map, maybe, parsing_utils, string.

:- type option ---> verbose ; level ; name ; path ; loud ; from.

main(!IO) :-
    io.tell("saved", _, !IO),
    write_string("-v --level 9", !IO),
    io.told(!IO),
    list.foldl(options, [
        "-vl3 one --name=x -I a -Ib - -- -v",
        "--loud -v- -Ia --no-path --name y --no-name",
        "--from saved -l 2",
        "--level", "--level=high", "--no-level", "--verbose=yes", "-vz"
    ], !IO),
    sum_of("[1, -2,[ 3 ]] ", !IO),
    sum_of("[1,\n  oops]", !IO),
    sum_of("[1; 2]", !IO).

:- pred options(string::in, io::di, io::uo) is det.
options(Line, !IO) :-
    Ops = option_ops_multi(short, long, default, special),
    process_options_io(Ops, words(Line), Others, Result, !IO),
    (
        Result = ok(Table),
        list.map(map.lookup(Table), [verbose, level, name, path], Values),
        write_line({Values, Others}, !IO)
    ;
        Result = error(Error),
        print_line(option_error_to_string(Error), !IO)
    ).

:- pred short(char::in, option::out) is semidet.
short('v', verbose).
short('l', level).
short('I', path).

:- pred long(string::in, option::out) is semidet.
long(Name, Option) :-
    list.find_first_match(
        (pred(Each::in) is semidet :- string.string(Each) = Name),
        [verbose, level, name, path, loud, from], Option).

:- pred default(option::out, option_data::out) is multi.
default(verbose, bool(no)).
default(level, int(0)).
default(name, maybe_string(no)).
default(path, accumulating([])).
default(loud, special).
default(from, file_special).

:- pred special(option::in, special_data::in, option_table(option)::in,
    maybe_option_table(option)::out) is semidet.
special(loud, none, Table, ok(map.set(Table, level, int(11)))).

:- pred sum_of(string::in, io::di, io::uo) is cc_multi.
sum_of(Text, !IO) :- parse(Text, numbers, Result), write_line(Result, !IO).

:- pred numbers(src::in, list(int)::out, ps::in, ps::out) is semidet.
numbers(Src, Numbers, !PS) :-
    ( if int_literal(Src, Number, !PS) then
        Numbers = [Number]
    else if identifier("o", "ops", Src, Word, !.PS, _) then
        fail_with_message(Word ++ " is no number", Src, Numbers, !PS)
    else
        brackets("[", "]", comma_separated_list(numbers), Src, Lists, !PS),
        Numbers = list.condense(Lists)
    ).
