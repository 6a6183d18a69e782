% Files as entries in directories: removing, renaming, linking and asking about them.

:- module io.file.
:- interface.

:- import_module bool.
:- import_module time.

    % Removes a file or an empty directory.
:- pred remove_file(string::in, io.res::out, io::di, io::uo) is det.

    % Removes a file, or a directory with all that it holds.
:- pred remove_file_recursively(string::in, io.res::out, io::di, io::uo) is det.

    % rename_file(Old, New, Result, !IO): replaces any file that has the new name.
:- pred rename_file(string::in, string::in, io.res::out, io::di, io::uo) is det.

    % True if the system has symbolic links.
:- pred have_symlinks is semidet.

    % make_symlink(Target, Link, Result, !IO): makes a symbolic link.
:- pred make_symlink(string::in, string::in, io.res::out, io::di, io::uo) is det.

    % What a symbolic link points to.
:- pred read_symlink(string::in, io.res(string)::out, io::di, io::uo) is det.

    % Whether the program may do all these things with a file.
:- pred check_file_accessibility(string::in, list(access_type)::in, io.res::out,
    io::di, io::uo) is det.

    % What kind of file a name stands for, following a symbolic link or not.
:- pred file_type(bool::in, string::in, io.res(file_type)::out, io::di, io::uo) is det.

    % When a file was last changed.
:- pred file_modification_time(string::in, io.res(time_t)::out, io::di, io::uo) is det.

    % Makes a new empty file or directory, given its parent, a prefix and a suffix.
:- pred make_temp_file(string::in, string::in, string::in, io.res(string)::out,
    io::di, io::uo) is det.
:- pred make_temp_directory(string::in, string::in, string::in, io.res(string)::out,
    io::di, io::uo) is det.

    % Makes a new empty file or directory in the usual place.
:- pred make_temp_file(io.res(string)::out, io::di, io::uo) is det.
:- pred make_temp_directory(io.res(string)::out, io::di, io::uo) is det.

    % Always true.
:- pred have_make_temp_directory is semidet.

    % The usual place for temporary files.
:- pred get_temp_directory(string::out, io::di, io::uo) is det.

:- implementation.

:- pragma external_pred(remove_file/4).
:- pragma external_pred(remove_file_recursively/4).
:- pragma external_pred(rename_file/5).
:- pragma external_pred(have_symlinks/0).
:- pragma external_pred(make_symlink/5).
:- pragma external_pred(read_symlink/4).
:- pragma external_pred(check_file_accessibility/5).
:- pragma external_pred(file_type/5).
:- pragma external_pred(file_modification_time/4).
:- pragma external_pred(make_temp_file/6).
:- pragma external_pred(make_temp_directory/6).
:- pragma external_pred(get_temp_directory/3).

make_temp_file(Result, !IO) :-
    io.file.get_temp_directory(Parent, !IO),
    io.file.make_temp_file(Parent, "mtmp", "", Result, !IO).

make_temp_directory(Result, !IO) :-
    io.file.get_temp_directory(Parent, !IO),
    io.file.make_temp_directory(Parent, "mtmp", "", Result, !IO).

have_make_temp_directory :- semidet_succeed.
