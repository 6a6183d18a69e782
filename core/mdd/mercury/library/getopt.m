% Parsing a command line. Options may come anywhere before `--`. Short ones may share a dash, as in
% `-ab`, and are negated as `-a-`; long ones are written `--name`, `--name=value` or `--no-name`.

:- module getopt.
:- interface.

:- import_module bool.
:- import_module char.
:- import_module io.
:- import_module list.
:- import_module map.
:- import_module maybe.
:- import_module set.

    % Finds the option that has a name.
:- type short_option(OptionType) == (pred(char, OptionType)).
:- inst short_option ==             (pred(in, out) is semidet).
:- type long_option(OptionType) ==  (pred(string, OptionType)).
:- inst long_option ==              (pred(in, out) is semidet).

    % Gives the kind and the default value of each option.
:- type option_default_value(OptionType) == (pred(OptionType, option_data)).
:- inst option_default_value_nondet ==      (pred(out, out) is nondet).
:- inst option_default_value_multi ==       (pred(out, out) is multi).
:- type option_default_value_map(OptionType) == map(OptionType, option_data).

    % Changes the table as a special option asks, or gives an error.
:- type special_handler(OptionType) ==
    (pred(OptionType, special_data,
        option_table(OptionType), maybe_option_table(OptionType))).
:- inst special_handler ==
    (pred(in, in, in, out) is semidet).

    % A program's options: their names, their defaults and perhaps a special handler.
:- type option_ops(OptionType)
    --->    option_ops(
                short_option(OptionType),
                long_option(OptionType),
                option_default_value(OptionType)
            )
    ;       option_ops(
                short_option(OptionType),
                long_option(OptionType),
                option_default_value(OptionType),
                special_handler(OptionType)
            )
    ;       option_ops_multi(
                short_option(OptionType),
                long_option(OptionType),
                option_default_value(OptionType)
            )
    ;       option_ops_multi(
                short_option(OptionType),
                long_option(OptionType),
                option_default_value(OptionType),
                special_handler(OptionType)
            )
    ;       option_ops_default_map(
                short_option(OptionType),
                long_option(OptionType),
                option_default_value_map(OptionType)
            )
    ;       option_ops_default_map(
                short_option(OptionType),
                long_option(OptionType),
                option_default_value_map(OptionType),
                special_handler(OptionType)
            ).
:- inst option_ops for option_ops/1
    --->    option_ops(
                short_option,
                long_option,
                option_default_value_nondet
            )
    ;       option_ops(
                short_option,
                long_option,
                option_default_value_nondet,
                special_handler
            )
    ;       option_ops_multi(
                short_option,
                long_option,
                option_default_value_multi
            )
    ;       option_ops_multi(
                short_option,
                long_option,
                option_default_value_multi,
                special_handler
            )
    ;       option_ops_default_map(
                short_option,
                long_option,
                ground
            )
    ;       option_ops_default_map(
                short_option,
                long_option,
                ground,
                special_handler
            ).

    % The same, for a handler that tells which options it set.
:- type special_handler_track(OptionType) ==
    (pred(OptionType, special_data,
        option_table(OptionType), maybe_option_table(OptionType),
        set(OptionType))).
:- inst special_handler_track ==
    (pred(in, in, in, out, out) is semidet).
:- type option_ops_track(OptionType)
    --->    option_ops_track(
                short_option(OptionType),
                long_option(OptionType),
                special_handler_track(OptionType)
            ).
:- inst option_ops_track for option_ops_track/1
    --->    option_ops_track(
                short_option,
                long_option,
                special_handler_track
            ).

    % The same, for a handler that updates a state of its own.
:- type user_data_handler(OptionType, UserDataType) ==
    (pred(OptionType, special_data,
        option_table(OptionType), maybe_option_table(OptionType),
        UserDataType, UserDataType)).
:- inst user_data_handler ==
    (pred(in, in, in, out, in, out) is semidet).
:- type option_ops_userdata(OptionType, UserDataType)
    --->    option_ops_userdata(
                short_option(OptionType),
                long_option(OptionType),
                user_data_handler(OptionType, UserDataType)
            ).
:- inst option_ops_userdata for option_ops_userdata/2
    --->    option_ops_userdata(
                short_option,
                long_option,
                user_data_handler
            ).

    % The kind of an option, with its value if it keeps one.
:- type option_data
    --->    bool(bool)
    ;       int(int)
    ;       string(string)
    ;       maybe_int(maybe(int))
    ;       maybe_string(maybe(string))
    ;       accumulating(list(string))
    ;       special
    ;       bool_special
    ;       int_special
    ;       string_special
    ;       maybe_string_special
    ;       file_special.

    % What the command line gave a special option.
:- type special_data
    --->    none
    ;       bool(bool)
    ;       int(int)
    ;       string(string)
    ;       maybe_string(maybe(string)).

    % The value of each option.
:- type option_table(OptionType) == map(OptionType, option_data).

    % A table or an error, which in the second type is structured.
:- type maybe_option_table(OptionType)
    --->    ok(option_table(OptionType))
    ;       error(string).
:- type maybe_option_table_se(OptionType)
    --->    ok(option_table(OptionType))
    ;       error(option_error(OptionType)).

    % What was wrong with a command line.
:- type option_error(OptionType)
    --->    unrecognized_option(string)
    ;       option_error(OptionType, string, option_error_reason).
:- type option_error_reason
    --->    unknown_type
    ;       requires_argument
    ;       does_not_allow_argument(string)
    ;       cannot_negate
    ;       special_handler_failed
    ;       special_handler_missing
    ;       special_handler_error(string)
    ;       requires_int_argument(string)
    ;       int_argument_out_of_range(string)
    ;       file_special_but_no_io(string)
    ;       file_special_cannot_open(string, io.error)
    ;       file_special_cannot_read(string, io.error)
    ;       file_special_contains_non_option_args(string)
    ;       file_special_circular_inclusion(string).

    % Gives the table and the other arguments. Only the io forms can read a file_special's file.
:- pred process_options(option_ops(OptionType)::in(option_ops), list(string)::in,
    list(string)::out, maybe_option_table_se(OptionType)::out) is det.
:- pred process_options(option_ops(OptionType)::in(option_ops), list(string)::in,
    list(string)::out, list(string)::out, maybe_option_table_se(OptionType)::out) is det.
:- pred process_options_io(option_ops(OptionType)::in(option_ops), list(string)::in,
    list(string)::out, maybe_option_table_se(OptionType)::out, io::di, io::uo) is det.
:- pred process_options_io(option_ops(OptionType)::in(option_ops), list(string)::in,
    list(string)::out, list(string)::out, maybe_option_table_se(OptionType)::out,
    io::di, io::uo) is det.

    % Older names for process_options.
:- pred process_options_se(option_ops(O)::in(option_ops), list(string)::in, list(string)::out,
    maybe_option_table_se(O)::out) is det.
:- pred process_options_se(option_ops(O)::in(option_ops), list(string)::in, list(string)::out,
    list(string)::out, maybe_option_table_se(O)::out) is det.

    % Starts from a given table, and also tells which options were set.
:- pred process_options_track(option_ops_track(OptionType)::in(option_ops_track),
    list(string)::in, list(string)::out, list(string)::out, option_table(OptionType)::in,
    maybe_option_table_se(OptionType)::out, set(OptionType)::out) is det.
:- pred process_options_track_io(option_ops_track(OptionType)::in(option_ops_track),
    list(string)::in, list(string)::out, list(string)::out, option_table(OptionType)::in,
    maybe_option_table_se(OptionType)::out, set(OptionType)::out, io::di, io::uo) is det.

    % As the track forms, with a state for the handler; gives the table even after an error.
:- pred process_options_userdata(option_ops_userdata(OptionType,
    UserDataType)::in(option_ops_userdata), list(string)::in, list(string)::out,
    list(string)::out, maybe(option_error(OptionType))::out, set(OptionType)::out,
    option_table(OptionType)::in, option_table(OptionType)::out, UserDataType::in,
    UserDataType::out) is det.
:- pred process_options_userdata_io(option_ops_userdata(OptionType,
    UserDataType)::in(option_ops_userdata), list(string)::in, list(string)::out,
    list(string)::out, maybe(option_error(OptionType))::out, set(OptionType)::out,
    option_table(OptionType)::in, option_table(OptionType)::out, UserDataType::in,
    UserDataType::out, io::di, io::uo) is det.

    % The table of default values.
:- pred init_option_table(pred(OptionType, option_data)::in(pred(out, out) is nondet),
    option_table(OptionType)::out) is det.
:- pred init_option_table_multi(pred(OptionType, option_data)::in(pred(out, out) is multi),
    option_table(OptionType)::out) is det.

    % One use of an option: which, how it was written, and with what value.
:- type option_value(OptionType)
    --->    ov_bool(OptionType, string, bool)
    ;       ov_int(OptionType, string, int)
    ;       ov_string(OptionType, string, string)
    ;       ov_maybe_int(OptionType, string, maybe(int))
    ;       ov_maybe_string(OptionType, string, maybe(string))
    ;       ov_accumulating(OptionType, string, string)
    ;       ov_accumulating_reset(OptionType, string)
    ;       ov_special(OptionType, string)
    ;       ov_bool_special(OptionType, string, bool)
    ;       ov_int_special(OptionType, string, int)
    ;       ov_string_special(OptionType, string, string)
    ;       ov_maybe_string_special(OptionType, string, maybe(string))
    ;       ov_file_special(OptionType, string, string).
:- inst non_file_special for option_value/1
    --->    ov_bool(ground, ground, ground)
    ;       ov_int(ground, ground, ground)
    ;       ov_string(ground, ground, ground)
    ;       ov_maybe_int(ground, ground, ground)
    ;       ov_maybe_string(ground, ground, ground)
    ;       ov_accumulating(ground, ground, ground)
    ;       ov_accumulating_reset(ground, ground)
    ;       ov_special(ground, ground)
    ;       ov_bool_special(ground, ground, ground)
    ;       ov_int_special(ground, ground, ground)
    ;       ov_string_special(ground, ground, ground)
    ;       ov_maybe_string_special(ground, ground, ground).

    % An error or none.
:- type maybe_option_error(OptionType)
    --->    no_option_error
    ;       found_option_error(option_error(OptionType)).

    % Sorts the arguments into uses of options and others, up to the first error.
:- pred recognize_options(short_option(OptionType)::in(short_option),
    long_option(OptionType)::in(long_option), option_table(OptionType)::in, list(string)::in,
    maybe_option_error(OptionType)::out, list(option_value(OptionType))::out, list(string)::out,
    list(string)::out) is det.
:- pred record_arguments(short_option(OptionType)::in(short_option),
    long_option(OptionType)::in(long_option), option_table(OptionType)::in, list(string)::in,
    list(string)::out, list(string)::out, maybe_option_error(OptionType)::out,
    list(option_value(OptionType))::out) is det.

    % The same, going on after errors.
:- pred recognize_all_options(short_option(OptionType)::in(short_option),
    long_option(OptionType)::in(long_option), option_table(OptionType)::in, list(string)::in,
    list(option_error(OptionType))::out, list(option_value(OptionType))::out, list(string)::out,
    list(string)::out) is det.

    % Replaces each file_special by the uses of options that its file holds.
:- pred expand_file_specials(short_option(OptionType)::in(short_option),
    long_option(OptionType)::in(long_option), option_table(OptionType)::in,
    list(option_value(OptionType))::in, maybe_option_error(OptionType)::out,
    list(option_value(OptionType))::out(list_skel(non_file_special)), io::di, io::uo) is det.

    % The value of an option; throws if it is of another kind.
:- func lookup_bool_option(option_table(Option), Option) = bool.
:- pred lookup_bool_option(option_table(Option)::in, Option::in, bool::out) is det.
:- func lookup_int_option(option_table(Option), Option) = int.
:- pred lookup_int_option(option_table(Option)::in, Option::in, int::out) is det.
:- func lookup_string_option(option_table(Option), Option) = string.
:- pred lookup_string_option(option_table(Option)::in, Option::in, string::out) is det.
:- func lookup_maybe_int_option(option_table(Option), Option) = maybe(int).
:- pred lookup_maybe_int_option(option_table(Option)::in, Option::in, maybe(int)::out) is det.
:- func lookup_maybe_string_option(option_table(Option), Option) = maybe(string).
:- pred lookup_maybe_string_option(option_table(Option)::in, Option::in, maybe(string)::out) is det.
:- func lookup_accumulating_option(option_table(Option), Option) = list(string).
:- pred lookup_accumulating_option(option_table(Option)::in, Option::in, list(string)::out) is det.

    % An error in words.
:- func option_error_to_string(option_error(OptionType)) = string.
:- func convert_to_maybe_option_table(maybe_option_table_se(OptionType)) =
    maybe_option_table(OptionType).

:- implementation.

:- import_module pair.
:- import_module require.
:- import_module solutions.
:- import_module string.

%--- Recognising options.

:- type names(O) ---> names(short_option(O), long_option(O), option_table(O)).
:- inst names for names/1 ---> names(short_option, long_option, ground).

:- type finding(O)
    --->    use(option_value(O))
    ;       fault(option_error(O))
    ;       option_word(string)
    ;       other_word(string).

    % What the command line says of an option, apart from its name.
:- type given ---> plain ; negated ; argument(string).

:- func scan(names(O)::in(names), list(string)::in) = (list(finding(O))::out).
scan(_, []) = [].
scan(Names, [Word | Words]) = Findings :-
    ( if Word = "--" then
        Findings = list.map(func(Other) = other_word(Other), Words)
    else if Word \= "-", remove_prefix("-", Word, Letters) then
        ( if remove_prefix("-", Letters, Long) then
            scan_long(Names, Long, Found, Words, Rest)
        else
            scan_short(Names, Letters, Found, Words, Rest)
        ),
        Findings = unless_faulty([option_word(Word) | Found]) ++ scan(Names, Rest)
    else
        Findings = [other_word(Word) | scan(Names, Words)]
    ).

:- func unless_faulty(list(finding(O))) = list(finding(O)).
unless_faulty(Found) =
    ( if list.member(fault(_), Found) then
        list.filter((pred(Finding::in) is semidet :- Finding \= option_word(_)), Found)
    else
        Found
    ).

:- pred scan_long(names(O)::in(names), string::in, list(finding(O))::out,
    list(string)::in, list(string)::out) is det.
scan_long(names(_, Long, Table), Text, Found, !Words) :-
    ( if remove_prefix("no-", Text, Negated) then
        {Name, Written, Given} = {Negated, "--" ++ Text, negated}
    else if find_first_char(Text, '=', At) then
        Name = left(Text, At),
        Written = "--" ++ Name,
        Given = argument(remove_prefix_if_present(Name ++ "=", Text))
    else
        {Name, Written, Given} = {Text, "--" ++ Text, plain}
    ),
    ( if Long(Name, Option) then
        complete(Table, Option, "--" ++ Name, Given, Found, !Words)
    else
        Found = [fault(unrecognized_option(Written))]
    ).

:- pred scan_short(names(O)::in(names), string::in, list(finding(O))::out,
    list(string)::in, list(string)::out) is det.
scan_short(Names @ names(Short, _, Table), Letters, Found, !Words) :-
    ( if first_char(Letters, Letter, Others) then
        Written = "-" ++ from_char(Letter),
        ( if Short(Letter, Option) then
            ( if Others = "-" then
                complete(Table, Option, Written, negated, Found, !Words)
            else if ( Others \= "" ; !.Words = [] ), takes_argument(Table, Option) then
                complete(Table, Option, Written, argument(Others), Found, !Words)
            else
                complete(Table, Option, Written, plain, First, !Words),
                scan_short(Names, Others, Later, !Words),
                Found = First ++ Later
            )
        else
            Found = [fault(unrecognized_option(Written))]
        )
    else
        Found = []
    ).

:- pred takes_argument(option_table(O)::in, O::in) is semidet.
takes_argument(Table, Option) :-
    map.search(Table, Option, Kind),
    not ( Kind = bool(_) ; Kind = bool_special ; Kind = special ).

    % Takes the next word for an option that still needs an argument.
:- pred complete(option_table(O)::in, O::in, string::in, given::in, list(finding(O))::out,
    list(string)::in, list(string)::out) is det.
complete(Table, Option, Written, Given, Found, !Words) :-
    ( if Given = plain, takes_argument(Table, Option), !.Words = [Word | !:Words] then
        Found = [option_word(Word), interpret(Table, Option, Written, argument(Word))]
    else
        Found = [interpret(Table, Option, Written, Given)]
    ).

:- func interpret(option_table(O), O, string, given) = finding(O).
interpret(Table, Option, Written, Given) =
    ( if not map.contains(Table, Option) then
        fault(option_error(Option, Written, unknown_type))
    else if value_of(Given, map.lookup(Table, Option), Option, Written, Value) then
        use(Value)
    else
        fault(option_error(Option, Written, objection(Table, Option, Given)))
    ).

:- pred value_of(given::in, option_data::in, O::in, string::in, option_value(O)::out) is semidet.
value_of(plain, bool(_), O, W, ov_bool(O, W, yes)).
value_of(plain, bool_special, O, W, ov_bool_special(O, W, yes)).
value_of(plain, special, O, W, ov_special(O, W)).
value_of(negated, bool(_), O, W, ov_bool(O, W, no)).
value_of(negated, bool_special, O, W, ov_bool_special(O, W, no)).
value_of(negated, maybe_int(_), O, W, ov_maybe_int(O, W, no)).
value_of(negated, maybe_string(_), O, W, ov_maybe_string(O, W, no)).
value_of(negated, maybe_string_special, O, W, ov_maybe_string_special(O, W, no)).
value_of(negated, accumulating(_), O, W, ov_accumulating_reset(O, W)).
value_of(argument(Text), Kind, O, W, Value) :-
    ( Kind = int(_), string.to_int(Text, N), Value = ov_int(O, W, N)
    ; Kind = maybe_int(_), string.to_int(Text, N), Value = ov_maybe_int(O, W, yes(N))
    ; Kind = int_special, string.to_int(Text, N), Value = ov_int_special(O, W, N)
    ; Kind = getopt.string(_), Value = ov_string(O, W, Text)
    ; Kind = maybe_string(_), Value = ov_maybe_string(O, W, yes(Text))
    ; Kind = accumulating(_), Value = ov_accumulating(O, W, Text)
    ; Kind = string_special, Value = ov_string_special(O, W, Text)
    ; Kind = maybe_string_special, Value = ov_maybe_string_special(O, W, yes(Text))
    ; Kind = file_special, Value = ov_file_special(O, W, Text)
    ).

:- func objection(option_table(O), O, given) = option_error_reason.
objection(_, _, plain) = requires_argument.
objection(_, _, negated) = cannot_negate.
objection(Table, Option, argument(Text)) = Reason :-
    Digits = remove_prefix_if_present("-", Text),
    ( if not takes_argument(Table, Option) then
        Reason = does_not_allow_argument(Text)
    else if Digits \= "", is_all_digits(Digits) then
        Reason = int_argument_out_of_range(Text)
    else
        Reason = requires_int_argument(Text)
    ).

:- pred sort_out(list(finding(O))::in, list(option_error(O))::out, list(option_value(O))::out,
    list(string)::out, list(string)::out) is det.
sort_out(Findings, Errors, Uses, OptionWords, Others) :-
    list.filter_map((pred(fault(Error)::in, Error::out) is semidet), Findings, Errors),
    list.filter_map((pred(use(Use)::in, Use::out) is semidet), Findings, Uses),
    list.filter_map((pred(option_word(A)::in, A::out) is semidet), Findings, OptionWords),
    list.filter_map((pred(other_word(B)::in, B::out) is semidet), Findings, Others).

recognize_all_options(Short, Long, Table, Words, Errors, Uses, OptionWords, Others) :-
    sort_out(scan(names(Short, Long, Table), Words), Errors, Uses, OptionWords, Others).

recognize_options(Short, Long, Table, Words, Outcome, Uses, OptionWords, Others) :-
    IsSound = (pred(Finding::in) is semidet :- Finding \= fault(_)),
    list.take_while(IsSound, scan(names(Short, Long, Table), Words), Sound, Rest),
    sort_out(Sound, _, Uses, OptionWords, Others),
    Outcome = ( if Rest = [fault(Error) | _] then found_option_error(Error) else no_option_error ).

record_arguments(Short, Long, Table, Words, Others, OptionWords, Outcome, Uses) :-
    recognize_options(Short, Long, Table, Words, Outcome, Uses, OptionWords, Others).

%--- Files of options.

expand_file_specials(Short, Long, Table, Uses, Outcome, Expanded, !IO) :-
    expand(names(Short, Long, Table), [], Uses, Outcome, Found, !IO),
    keep_direct(Found, Expanded).

:- pred keep_direct(list(option_value(O))::in,
    list(option_value(O))::out(list_skel(non_file_special))) is det.
keep_direct([], []).
keep_direct([Use | Uses], Kept) :-
    keep_direct(Uses, Later),
    (
        Use = ov_file_special(_, _, _),
        Kept = Later
    ;
        ( Use = ov_bool(_, _, _) ; Use = ov_int(_, _, _) ; Use = ov_string(_, _, _)
        ; Use = ov_maybe_int(_, _, _) ; Use = ov_maybe_string(_, _, _)
        ; Use = ov_accumulating(_, _, _) ; Use = ov_accumulating_reset(_, _)
        ; Use = ov_special(_, _) ; Use = ov_bool_special(_, _, _) ; Use = ov_int_special(_, _, _)
        ; Use = ov_string_special(_, _, _) ; Use = ov_maybe_string_special(_, _, _)
        ),
        Kept = [Use | Later]
    ).

    % The files are those that are being read already.
:- pred expand(names(O)::in(names), list(string)::in, list(option_value(O))::in,
    maybe_option_error(O)::out, list(option_value(O))::out, io::di, io::uo) is det.
expand(_, _, [], no_option_error, [], !IO).
expand(Names, Files, [Use | Uses], Outcome, Expanded, !IO) :-
    ( if Use = ov_file_special(Option, Written, File) then
        Blame = (func(Reason) = found_option_error(option_error(Option, Written, Reason))),
        read_options(Names, Files, File, Blame, Read, Inner, !IO),
        expand(Names, [File | Files], Inner, Nested, First, !IO),
        FirstOutcome = first_error(Nested, Read)
    else
        {FirstOutcome, First} = {no_option_error, [Use]}
    ),
    ( if FirstOutcome = no_option_error then
        expand(Names, Files, Uses, Outcome, Later, !IO),
        Expanded = First ++ Later
    else
        {Outcome, Expanded} = {FirstOutcome, First}
    ).

:- pred read_options(names(O)::in(names), list(string)::in, string::in,
    (func(option_error_reason) = maybe_option_error(O))::in, maybe_option_error(O)::out,
    list(option_value(O))::out, io::di, io::uo) is det.
read_options(names(Short, Long, Table), Files, File, Blame, Outcome, Uses, !IO) :-
    io.read_named_file_as_string(File, Read, !IO),
    (
        Read = error(Error),
        {Outcome, Uses} = {Blame(file_special_cannot_open(File, Error)), []}
    ;
        Read = ok(Text),
        recognize_options(Short, Long, Table, words(Text), Recognised, Found, _, Others),
        ( if list.member(File, Files) then
            {Outcome, Uses} = {Blame(file_special_circular_inclusion(File)), []}
        else if Others = [_ | _] then
            {Outcome, Uses} = {Blame(file_special_contains_non_option_args(File)), []}
        else
            {Outcome, Uses} = {Recognised, Found}
        )
    ).

:- func first_error(maybe_option_error(O), maybe_option_error(O)) = maybe_option_error(O).
first_error(First, Second) = ( if First = no_option_error then Second else First ).

%--- Applying options to a table.

:- type progress(O, U) ---> progress(table :: option_table(O), touched :: set(O), user :: U).

:- type step(O, U) ---> done(progress(O, U)) ; refused(option_error_reason).

:- type handler(O, U) == (func(O, special_data, progress(O, U)) = step(O, U)).

:- pred apply_all(handler(O, U)::in, list(option_value(O))::in, maybe_option_error(O)::out,
    progress(O, U)::in, progress(O, U)::out) is det.
apply_all(_, [], no_option_error, !Progress).
apply_all(Handler, [Use | Uses], Outcome, Old, Final) :-
    ( Use = ov_bool(O, W, Flag), Step = assign(O, bool(Flag), Old)
    ; Use = ov_int(O, W, N), Step = assign(O, int(N), Old)
    ; Use = ov_string(O, W, Text), Step = assign(O, getopt.string(Text), Old)
    ; Use = ov_maybe_int(O, W, MaybeN), Step = assign(O, maybe_int(MaybeN), Old)
    ; Use = ov_maybe_string(O, W, MaybeText), Step = assign(O, maybe_string(MaybeText), Old)
    ; Use = ov_accumulating_reset(O, W), Step = assign(O, accumulating([]), Old)
    ; Use = ov_accumulating(O, W, Text),
        Step = assign(O, accumulating(lookup_accumulating_option(Old ^ table, O) ++ [Text]), Old)
    ; Use = ov_special(O, W), Step = Handler(O, none, Old)
    ; Use = ov_bool_special(O, W, Flag), Step = Handler(O, bool(Flag), Old)
    ; Use = ov_int_special(O, W, N), Step = Handler(O, int(N), Old)
    ; Use = ov_string_special(O, W, Text), Step = Handler(O, getopt.string(Text), Old)
    ; Use = ov_maybe_string_special(O, W, MaybeText),
        Step = Handler(O, maybe_string(MaybeText), Old)
    ; Use = ov_file_special(O, W, File), Step = refused(file_special_but_no_io(File))
    ),
    ( Step = done(New), apply_all(Handler, Uses, Outcome, New, Final)
    ; Step = refused(Reason), Outcome = found_option_error(option_error(O, W, Reason)), Final = Old
    ).

:- func assign(O, option_data, progress(O, U)) = step(O, U).
assign(Option, Data, progress(Table, Touched, User)) =
    done(progress(map.set(Table, Option, Data), set.insert(Touched, Option), User)).

:- func handled(maybe_option_table(O), set(O), U) = step(O, U).
handled(ok(Table), Touched, User) = done(progress(Table, Touched, User)).
handled(error(Message), _, _) = refused(special_handler_error(Message)).

:- func without_handler(O, special_data, progress(O, U)) = step(O, U).
without_handler(_, _, _) = refused(special_handler_missing).

:- func plain_handler(special_handler(O)::in(special_handler)) = (handler(O, {})::out).
plain_handler(Handle) = (func(Option, Data, progress(Table, Touched, _)) =
    ( if Handle(Option, Data, Table, Result) then
        handled(Result, Touched, {})
    else
        refused(special_handler_failed)
    )).

:- func track_handler(special_handler_track(O)::in(special_handler_track)) = (handler(O, {})::out).
track_handler(Handle) = (func(Option, Data, progress(Table, Touched, _)) =
    ( if Handle(Option, Data, Table, Result, More) then
        handled(Result, set.union(Touched, More), {})
    else
        refused(special_handler_failed)
    )).

:- func user_handler(user_data_handler(O, U)::in(user_data_handler)) = (handler(O, U)::out).
user_handler(Handle) = (func(Option, Data, progress(Table, Touched, Old)) =
    ( if Handle(Option, Data, Table, Result, Old, New) then
        handled(Result, Touched, New)
    else
        refused(special_handler_failed)
    )).

:- pred process(names(O)::in(names), handler(O, U)::in, U::in, list(string)::in, list(string)::out,
    list(string)::out, maybe_option_error(O)::out, progress(O, U)::out) is det.
process(names(Short, Long, Table), Handler, User, Words, OptionWords, Others, Outcome, Final) :-
    recognize_options(Short, Long, Table, Words, Recognised, Uses, OptionWords, Others),
    apply_all(Handler, Uses, Applied, progress(Table, set.init, User), Final),
    Outcome = first_error(Recognised, Applied).

:- pred process(names(O)::in(names), handler(O, U)::in, U::in, list(string)::in, list(string)::out,
    list(string)::out, maybe_option_error(O)::out, progress(O, U)::out, io::di, io::uo) is det.
process(Names, Handler, User, Words, OptionWords, Others, Outcome, Final, !IO) :-
    Names = names(Short, Long, Table),
    recognize_options(Short, Long, Table, Words, Recognised, Direct, OptionWords, Others),
    expand(Names, [], Direct, Expanded, Uses, !IO),
    apply_all(Handler, Uses, Applied, progress(Table, set.init, User), Final),
    Outcome = first_error(Recognised, first_error(Expanded, Applied)).

:- func table_or_error(maybe_option_error(O), progress(O, U)) = maybe_option_table_se(O).
table_or_error(no_option_error, Final) = ok(Final ^ table).
table_or_error(found_option_error(Error), _) = error(Error).

:- func maybe_error(maybe_option_error(O)) = maybe(option_error(O)).
maybe_error(no_option_error) = no.
maybe_error(found_option_error(Error)) = yes(Error).

:- pred unpack(option_ops(O)::in(option_ops), names(O)::out(names), handler(O, {})::out) is det.
unpack(option_ops(S, L, Defaults), names(S, L, Table), without_handler) :-
    init_option_table(Defaults, Table).
unpack(option_ops(S, L, Defaults, Handle), names(S, L, Table), plain_handler(Handle)) :-
    init_option_table(Defaults, Table).
unpack(option_ops_multi(S, L, Defaults), names(S, L, Table), without_handler) :-
    init_option_table_multi(Defaults, Table).
unpack(option_ops_multi(S, L, Defaults, Handle), names(S, L, Table), plain_handler(Handle)) :-
    init_option_table_multi(Defaults, Table).
unpack(option_ops_default_map(S, L, Table), names(S, L, Table), without_handler).
unpack(option_ops_default_map(S, L, Table, Handle), names(S, L, Table), plain_handler(Handle)).

init_option_table(Defaults, map.from_assoc_list(Entries)) :-
    solutions((pred(Option - Data::out) is nondet :- Defaults(Option, Data)), Entries).

init_option_table_multi(Defaults, map.from_assoc_list(Entries)) :-
    solutions((pred(Option - Data::out) is multi :- Defaults(Option, Data)), Entries).

process_options(Ops, Words, Others, Result) :- process_options(Ops, Words, _, Others, Result).
process_options(Ops, Words, OptionWords, Others, table_or_error(Outcome, Final)) :-
    unpack(Ops, Names, Handler),
    process(Names, Handler, {}, Words, OptionWords, Others, Outcome, Final).

process_options_se(Ops, Words, Others, Result) :- process_options(Ops, Words, Others, Result).
process_options_se(Ops, Words, OptionWords, Others, Result) :-
    process_options(Ops, Words, OptionWords, Others, Result).

process_options_io(Ops, Words, Others, Result, !IO) :-
    process_options_io(Ops, Words, _, Others, Result, !IO).
process_options_io(Ops, Words, OptionWords, Others, table_or_error(Outcome, Final), !IO) :-
    unpack(Ops, Names, Handler),
    process(Names, Handler, {}, Words, OptionWords, Others, Outcome, Final, !IO).

process_options_track(option_ops_track(S, L, Handle), Words, OptionWords, Others, Table,
        table_or_error(Outcome, Final), Final ^ touched) :-
    Handler = track_handler(Handle),
    process(names(S, L, Table), Handler, {}, Words, OptionWords, Others, Outcome, Final).

process_options_track_io(option_ops_track(S, L, Handle), Words, OptionWords, Others, Table,
        table_or_error(Outcome, Final), Final ^ touched, !IO) :-
    Handler = track_handler(Handle),
    process(names(S, L, Table), Handler, {}, Words, OptionWords, Others, Outcome, Final, !IO).

process_options_userdata(option_ops_userdata(S, L, Handle), Words, OptionWords, Others,
        maybe_error(Outcome), Final ^ touched, Table, Final ^ table, User, Final ^ user) :-
    Handler = user_handler(Handle),
    process(names(S, L, Table), Handler, User, Words, OptionWords, Others, Outcome, Final).

process_options_userdata_io(option_ops_userdata(S, L, Handle), Words, OptionWords, Others,
        maybe_error(Outcome), Final ^ touched, Table, Final ^ table, User, Final ^ user, !IO) :-
    Handler = user_handler(Handle),
    process(names(S, L, Table), Handler, User, Words, OptionWords, Others, Outcome, Final, !IO).

%--- Reading the table, and errors.

lookup_bool_option(Table, Option) =
    ( if map.lookup(Table, Option, bool(Value)) then Value else wrong_kind("bool") ).
lookup_bool_option(Table, Option, lookup_bool_option(Table, Option)).

lookup_int_option(Table, Option) =
    ( if map.lookup(Table, Option, int(Value)) then Value else wrong_kind("int") ).
lookup_int_option(Table, Option, lookup_int_option(Table, Option)).

lookup_string_option(Table, Option) =
    ( if map.lookup(Table, Option, getopt.string(Value)) then Value else wrong_kind("string") ).
lookup_string_option(Table, Option, lookup_string_option(Table, Option)).

lookup_maybe_int_option(Table, Option) =
    ( if map.lookup(Table, Option, maybe_int(Value)) then Value else wrong_kind("maybe_int") ).
lookup_maybe_int_option(Table, Option, lookup_maybe_int_option(Table, Option)).

lookup_maybe_string_option(Table, Option) =
    ( if map.lookup(Table, Option, maybe_string(Value)) then
        Value
    else
        wrong_kind("maybe_string")
    ).
lookup_maybe_string_option(Table, Option, lookup_maybe_string_option(Table, Option)).

lookup_accumulating_option(Table, Option) =
    ( if map.lookup(Table, Option, accumulating(Value)) then
        Value
    else
        wrong_kind("accumulating")
    ).
lookup_accumulating_option(Table, Option, lookup_accumulating_option(Table, Option)).

:- func wrong_kind(string::in) = (T::out) is erroneous.
wrong_kind(Kind) = func_error("Expected " ++ Kind ++ " option and didn't get one.").

convert_to_maybe_option_table(ok(Table)) = ok(Table).
convert_to_maybe_option_table(error(Error)) = error(option_error_to_string(Error)).

option_error_to_string(unrecognized_option(Name)) = "unrecognized option " ++ quoted(Name).
option_error_to_string(option_error(_, Name, Reason)) = explain(Reason, "option " ++ quoted(Name)).

:- func explain(option_error_reason, string) = string.
explain(unknown_type, Option) = "unknown type for " ++ Option.
explain(requires_argument, Option) = Option ++ " needs an argument".
explain(does_not_allow_argument(_), Option) = Option ++ " does not allow an argument".
explain(cannot_negate, Option) =
    "cannot negate " ++ Option ++ " -- only boolean, maybe and accumulating options can be negated".
explain(special_handler_failed, Option) = "the handler of " ++ Option ++ " failed".
explain(special_handler_missing, Option) = Option ++ " has no handler".
explain(special_handler_error(Message), _) = Message.
explain(requires_int_argument(Text), Option) =
    Option ++ " requires an integer argument; " ++ quoted(Text) ++ " is not an integer".
explain(int_argument_out_of_range(Text), Option) =
    "the argument " ++ quoted(Text) ++ " of " ++ Option ++ " is out of range".
explain(file_special_but_no_io(File), Option) =
    Option ++ " cannot read " ++ quoted(File) ++ " without the I/O state".
explain(file_special_cannot_open(File, Error), _) =
    "cannot open " ++ File ++ ": " ++ io.error_message(Error).
explain(file_special_cannot_read(File, Error), _) =
    "cannot read " ++ File ++ ": " ++ io.error_message(Error).
explain(file_special_contains_non_option_args(File), _) = File ++ " contains non-option arguments".
explain(file_special_circular_inclusion(File), Option) =
    Option ++ " includes " ++ quoted(File) ++ " within itself".

:- func quoted(string) = string.
quoted(Text) = "`" ++ Text ++ "'".
