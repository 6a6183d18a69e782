% Control of the garbage collector.

:- module gc.
:- interface.

:- import_module io.

    % Collect garbage now.
:- pred garbage_collect(io.state::di, io.state::uo) is det.
:- impure pred garbage_collect is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- pragma external_pred(garbage_collect/2).
:- pragma external_pred(garbage_collect/0).
