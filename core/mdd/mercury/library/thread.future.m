% Values that another thread supplies.

:- module thread.future.
:- interface.

    % The result of a function, and a value that is signalled explicitly.
:- type future(T).
:- type future_io(T).

    % Start to compute a value.
:- func future((func) = T) = future(T).

    % The value. What its computation threw is thrown again here.
:- func wait(future(T)) = T.

    % A future that has no value yet.
:- pred init(future_io(T)::uo, io::di, io::uo) is det.

    % Supply the value, once.
:- pred signal(future_io(T)::in, T::in, io::di, io::uo) is det.

    % Wait for the value.
:- pred wait(future_io(T)::in, T::out, io::di, io::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module exception.
:- use_module thread.mvar.

:- type future(T)
    --->    future_of(exception_result(T)).

:- type future_io(T)
    --->    future_io(thread.mvar.mvar(T)).

future(Compute) = future_of(Result) :-
    promise_equivalent_solutions [Result]
        try((pred(Value::out) is det :- Value = apply(Compute)), Result).

wait(future_of(Result)) = Value :-
    (
        Result = succeeded(Value)
    ;
        Result = exception(_),
        rethrow(Result)
    ;
        Result = failed,
        unreachable
    ).

init(unsafe_promise_unique(future_io(Box)), !IO) :-
    thread.mvar.init(Box, !IO).

signal(future_io(Box), Value, !IO) :-
    thread.mvar.put(Box, Value, !IO).

wait(future_io(Box), Value, !IO) :-
    thread.mvar.try_read(Box, Contents, !IO),
    Value = ready("future.wait", Contents).
