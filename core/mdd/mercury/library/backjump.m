% Failing straight back to an earlier point of a search, past all the choices made since.

:- module backjump.
:- interface.

    % A point in a search.
:- type choice_id.

    % Name the present point. It has one solution, but a jump makes it fail.
:- impure pred get_choice_id(choice_id::out) is nondet.

    % Go on as if the call that named the point had been retried, and had failed.
:- impure pred backjump(choice_id::in) is erroneous.

    % Points are numbered from 0.
:- func to_int(choice_id) = int.

:- implementation.

:- type choice_id == int.

:- pragma external_pred(get_choice_id/1).
:- pragma external_pred(backjump/1).

to_int(Choice) = Choice.
