% Places in source files.

:- module term_context.
:- interface.

    % A file and a line in it.
:- type term_context
    --->    context(
                context_filename    :: string,
                context_linenumber  :: int
            ).

    % The place with this file and line.
:- func context_init(string, int) = term_context.

    % The place of what came from no file.
:- func dummy_context = term_context.
:- pred is_dummy_context(term_context::in) is semidet.

    % The parts of a place.
:- func context_file(term_context) = string.
:- func context_line(term_context) = int.

:- implementation.

context_init(File, Line) = context(File, Line).

dummy_context = context("", 0).
is_dummy_context(dummy_context).

context_file(context(File, _)) = File.
context_line(context(_, Line)) = Line.
