% Throwing `software_error' when something that must hold does not.

:- module require.
:- interface.

    % Throw software_error(Message).
:- pred error(string::in) is erroneous.
:- func func_error(string) = _ is erroneous.

    % Throw "Where: Message".
:- pred error(string::in, string::in) is erroneous.
:- func func_error(string, string) = _ is erroneous.

    % Throw "Where: Sorry, not implemented: What".
:- func sorry(string, string) = _ is erroneous.
:- pred sorry(string::in, string::in) is erroneous.
:- func sorry(string, string, string) = _ is erroneous.
:- pred sorry(string::in, string::in, string::in) is erroneous.

    % Throw "Where: Unexpected: What".
:- func unexpected(string, string) = _ is erroneous.
:- pred unexpected(string::in, string::in) is erroneous.
:- func unexpected(string, string, string) = _ is erroneous.
:- pred unexpected(string::in, string::in, string::in) is erroneous.

    % Throw the message unless the goal succeeds.
:- pred require((pred)::in((pred) is semidet), string::in) is det.

    % Call `unexpected' if the goal fails; or, for `expect_not', if it
    % succeeds.
:- pred expect((pred)::in((pred) is semidet), string::in, string::in) is det.
:- pred expect((pred)::in((pred) is semidet), string::in, string::in,
    string::in) is det.
:- pred expect_not((pred)::in((pred) is semidet), string::in, string::in)
    is det.
:- pred expect_not((pred)::in((pred) is semidet), string::in, string::in,
    string::in) is det.

    % Throw the message, followed by a description of the key that was missing.
:- pred report_lookup_error(string::in, K::in) is erroneous.
:- pred report_lookup_error(string::in, K::in, V::unused) is erroneous.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module exception.
:- import_module string.
:- import_module type_desc.

error(Message) :-
    throw(software_error(Message)).

func_error(Message) = _ :-
    error(Message).

error(Where, Message) :-
    error(at(Where, Message)).

func_error(Where, Message) = _ :-
    error(Where, Message).

sorry(Where, What) = _ :-
    sorry(Where, What).

sorry(Where, What) :-
    error(Where, at("Sorry, not implemented", What)).

sorry(Module, Where, What) = _ :-
    sorry(Module, Where, What).

sorry(Module, Where, What) :-
    sorry(at(Module, Where), What).

unexpected(Where, What) = _ :-
    unexpected(Where, What).

unexpected(Where, What) :-
    error(Where, at("Unexpected", What)).

unexpected(Module, Where, What) = _ :-
    unexpected(Module, Where, What).

unexpected(Module, Where, What) :-
    unexpected(at(Module, Where), What).

:- func at(string, string) = string.

at(Where, What) = Where ++ ": " ++ What.

require(Holds, Message) :-
    ( if call(Holds) then true else error(Message) ).

expect(Holds, Where, What) :-
    ( if call(Holds) then true else unexpected(Where, What) ).

expect(Holds, Module, Where, What) :-
    ( if call(Holds) then true else unexpected(Module, Where, What) ).

expect_not(Holds, Where, What) :-
    ( if call(Holds) then unexpected(Where, What) else true ).

expect_not(Holds, Module, Where, What) :-
    ( if call(Holds) then unexpected(Module, Where, What) else true ).

report_lookup_error(Message, Key) :-
    error(Message ++ describe_key(Key)).

report_lookup_error(Message, Key, Value) :-
    ValueType = type_name(type_of(Value)),
    error(Message ++ describe_key(Key) ++ "\n\tValue Type: " ++ ValueType).

:- func describe_key(K) = string.

describe_key(Key) =
    "\n\tKey Type: " ++ type_name(type_of(Key)) ++
    "\n\tKey Value: " ++ string(Key).
