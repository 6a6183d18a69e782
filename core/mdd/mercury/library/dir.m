% Names of files, and the directories that hold them. Doubled separators count as one.

:- module dir.
:- interface.

:- import_module bool.
:- import_module io.
:- import_module list.

    % The slash or, on Windows, the backslash.
:- func directory_separator = character.
:- pred directory_separator(character::out) is det.
:- pred is_directory_separator(character).
:- mode is_directory_separator(in) is semidet.
:- mode is_directory_separator(out) is multi.

    % "." and "..".
:- func this_directory = string.
:- pred this_directory(string::out) is det.
:- func parent_directory = string.
:- pred parent_directory(string::out) is det.

    % split_name(Path, Directory, Name): fails for the root and for a name alone.
:- pred split_name(string::in, string::out, string::out) is semidet.

    % The last part of a path; fails for the root, "." and "..".
:- func basename(string) = string is semidet.
:- pred basename(string::in, string::out) is semidet.

    % The last part of a path; throws for the root, "." and "..".
:- func det_basename(string) = string.

    % A path without its last part; "." for a name alone.
:- func dirname(string) = string.
:- pred dirname(string::in, string::out) is det.

    % True of the root, and of a path that starts there.
:- pred path_name_is_root_directory(string::in) is semidet.
:- pred path_name_is_absolute(string::in) is semidet.

    % A relative path within a directory; throws if the second path is absolute.
:- func string / string = string.
    % The same as `/`.
:- func make_path_name(string, string) = string.

    % Names joined by separators.
:- func relative_path_name_from_components(list(string)) = string.

    % The directory from which relative paths start.
:- pred current_directory(io.res(string)::out, io::di, io::uo) is det.

    % Makes a directory and any that are missing above it. It may exist already.
:- pred make_directory(string::in, io.res::out, io::di, io::uo) is det.

    % Makes a new directory within one that exists.
:- pred make_single_directory(string::in, io.res::out, io::di, io::uo) is det.

    % Given a directory and the name and type of an entry, says whether to go on.
:- type foldl_pred(T) ==
    pred(string, string, io.file_type, bool, T, T, io, io).
:- inst foldl_pred == (pred(in, in, in, out, in, out, di, uo) is det).

    % Folds over the entries of a directory.
:- pred foldl2(foldl_pred(T)::in(foldl_pred), string::in, T::in, io.maybe_partial_res(T)::out,
    io::di, io::uo) is det.

    % Folds over a tree, each directory before its entries, following links or not.
:- pred recursive_foldl2(foldl_pred(T)::in(foldl_pred), string::in, bool::in, T::in,
    io.maybe_partial_res(T)::out, io::di, io::uo) is det.

    % How far a fold goes.
:- type fold_params
    --->    fold_params(
                fp_subdirs      :: maybe_subdirs,
                fp_on_error     :: on_error
            ).
:- type maybe_subdirs
    --->    do_not_enter_subdirs
    ;       enter_subdirs(maybe_follow_symlinks).
:- type maybe_follow_symlinks
    --->    do_not_follow_symlinks
    ;       follow_symlinks.
:- type on_error
    --->    on_error_stop
    ;       on_error_keep_going.

    % A path, what was being done to it, and what went wrong.
:- type file_error
    --->    file_error(string, file_operation, io.error).
:- type file_operation
    --->    file_open
    ;       file_close
    ;       file_get_id
    ;       file_get_type
    ;       file_check_accessibility
    ;       file_read_dir_entry.

    % Folds over a directory or a tree, collecting the errors.
:- pred general_foldl2(fold_params::in, foldl_pred(T)::in(foldl_pred), string::in, T::in, T::out,
    list(file_error)::out, io::di, io::uo) is det.

    % The words that a shell makes of a pattern such as "a{b,c}d".
:- func expand_braces(string) = list(string).

    % Whether names are as on Windows, with drives and backslashes.
:- pred use_windows_paths is semidet.

:- implementation.

:- import_module io.file.
:- import_module require.
:- import_module string.

:- pragma external_pred(current_directory/3).
:- pragma external_pred(make_directory/4).
:- pragma external_pred(make_single_directory/4).

:- pragma external_func(directory_separator/0).

directory_separator(directory_separator).

is_directory_separator(directory_separator).
is_directory_separator('/') :- directory_separator \= ('/').

use_windows_paths :- directory_separator = ('\\').

this_directory = ".".
this_directory(".").
parent_directory = "..".
parent_directory("..").

    % The drive and the separator that a path starts with, if it has them, and the names after.
:- pred take_apart(string::in, string::out, list(string)::out) is det.
:- pragma external_pred(take_apart/3).

:- func tidy(string) = string.
tidy(Path) = Root ++ relative_path_name_from_components(Names) :-
    take_apart(Path, Root, Names).

split_name(Path, Directory, Name) :-
    take_apart(Path, Root, Names),
    list.split_last(Names, Above, Name),
    Directory = Root ++ relative_path_name_from_components(Above),
    Directory \= "".

basename(Path) = Name :- basename(Path, Name).
basename(Path, Name) :-
    not path_name_is_root_directory(Path),
    not is_dots(Path),
    Name = ( if split_name(Path, _, Last) then Last else Path ).

:- pred is_dots(string::in) is semidet.
is_dots(Path) :- list.member(tidy(Path), [".", ".."]).

det_basename(Path) =
    ( if basename(Path, Name) then
        Name
    else
        unexpected($pred, "given directory is root directory")
    ).

dirname(Path) =
    ( if split_name(Path, Directory, _) then
        Directory
    else if ( path_name_is_root_directory(Path) ; is_dots(Path) ) then
        tidy(Path)
    else
        "."
    ).
dirname(Path, dirname(Path)).

path_name_is_root_directory(Path) :-
    path_name_is_absolute(Path),
    take_apart(Path, _, []).

path_name_is_absolute(Path) :-
    take_apart(Path, Root, _),
    suffix(Root, char_to_string(directory_separator)).

Directory / Path = Joined :-
    ( if path_name_is_absolute(Path) then
        unexpected($pred, "second argument is absolute")
    else
        Whole = Directory ++ "/" ++ Path,
        ( if ends_in_separator(Whole), not ends_in_separator(tidy(Whole)) then
            Joined = tidy(Whole) ++ from_char(directory_separator)
        else
            Joined = tidy(Whole)
        )
    ).

:- pred ends_in_separator(string::in) is semidet.
ends_in_separator(Path) :-
    prev_index(Path, length(Path), _, Last),
    is_directory_separator(Last).

make_path_name(Directory, Path) = Directory / Path.

relative_path_name_from_components(Names) = join_list(char_to_string(directory_separator), Names).

%--- Folds.

foldl2(Step, Directory, Start, Result, !IO) :-
    fold_until_error(do_not_enter_subdirs, Step, Directory, Start, Result, !IO).

recursive_foldl2(Step, Directory, Follow, Start, Result, !IO) :-
    Links = ( if Follow = yes then follow_symlinks else do_not_follow_symlinks ),
    fold_until_error(enter_subdirs(Links), Step, Directory, Start, Result, !IO).

:- pred fold_until_error(maybe_subdirs::in, foldl_pred(T)::in(foldl_pred), string::in, T::in,
    io.maybe_partial_res(T)::out, io::di, io::uo) is det.
fold_until_error(Depth, Step, Directory, Start, Result, !IO) :-
    general_foldl2(fold_params(Depth, on_error_stop), Step, Directory, Start, Final, Errors, !IO),
    Result = ( if Errors = [file_error(_, _, Error) | _] then error(Final, Error) else ok(Final) ).

    % Whether to go on, what has been gathered, and the errors, latest first.
:- type walk(T) ---> walk(bool, T, list(file_error)).

general_foldl2(Params, Step, Directory, Start, Final, list.reverse(Errors), !IO) :-
    enter(Params, Step, [], tidy(Directory), walk(yes, Start, []), walk(_, Final, Errors), !IO).

    % The names in a directory, and its path without any symbolic links.
:- pred list_directory(string::in, io.res({list(string), string})::out, io::di, io::uo) is det.
:- pragma external_pred(list_directory/4).

:- pred enter(fold_params::in, foldl_pred(T)::in(foldl_pred), list(string)::in, string::in,
    walk(T)::in, walk(T)::out, io::di, io::uo) is det.
enter(Params, Step, Above, Directory, !Walk, !IO) :-
    list_directory(Directory, Listed, !IO),
    (
        Listed = ok({Names, Real}),
        ( if list.member(Real, Above) then
            true
        else
            list.foldl2(visit(Params, Step, [Real | Above], Directory), Names, !Walk, !IO)
        )
    ;
        Listed = error(Error),
        note(Params, file_error(Directory, file_open, Error), !Walk)
    ).

:- pred visit(fold_params::in, foldl_pred(T)::in(foldl_pred), list(string)::in, string::in,
    string::in, walk(T)::in, walk(T)::out, io::di, io::uo) is det.
visit(_, _, _, _, _, Walk @ walk(no, _, _), Walk, !IO).
visit(Params, Step, Above, Directory, Name, Walk @ walk(yes, Old, Errors), Final, !IO) :-
    Path = Directory / Name,
    io.file.file_type(no, Path, Found, !IO),
    (
        Found = ok(Type),
        Step(Directory, Name, Type, GoOn, Old, New, !IO),
        ( if Params ^ fp_subdirs = enter_subdirs(follow_symlinks) then
            io.file.file_type(yes, Path, Target, !IO)
        else
            Target = Found
        ),
        ( if GoOn = yes, Target = ok(directory), Params ^ fp_subdirs = enter_subdirs(_) then
            enter(Params, Step, Above, Path, walk(yes, New, Errors), Final, !IO)
        else
            Final = walk(GoOn, New, Errors)
        )
    ;
        Found = error(Error),
        note(Params, file_error(Path, file_get_type, Error), Walk, Final)
    ).

:- pred note(fold_params::in, file_error::in, walk(T)::in, walk(T)::out) is det.
note(Params, Error, walk(_, Data, Errors), walk(GoOn, Data, [Error | Errors])) :-
    GoOn = ( if Params ^ fp_on_error = on_error_keep_going then yes else no ).

%--- Braces.

expand_braces(Pattern) =
    ( if expansions(no, Words, to_char_list(Pattern), []) then
        Words
    else
        func_error("dir.expand_braces: mismatched braces")
    ).

    % The words of the text or, within braces, of that up to a comma or the closing brace.
:- pred expansions(bool::in, list(string)::out, list(character)::in,
    list(character)::out) is semidet.
expansions(InBraces, Words, !Text) :-
    ( if !.Text = [Char | !:Text], not ( InBraces = yes, ( Char = (',') ; Char = '}' ) ) then
        ( if Char = '{' then alternatives(Heads, !Text) else Heads = [from_char(Char)] ),
        expansions(InBraces, Tails, !Text),
        Words = list.condense(list.map(func(Head) = list.map(add_prefix(Head), Tails), Heads))
    else
        Words = [""]
    ).

:- pred alternatives(list(string)::out, list(character)::in, list(character)::out) is semidet.
alternatives(First ++ Others, !Text) :-
    expansions(yes, First, !Text),
    !.Text = [End | !:Text],
    ( if End = '}' then Others = [] else alternatives(Others, !Text) ).
