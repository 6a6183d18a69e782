% Paths, directories, the environment and commands.

:- module text_files.
:- interface.
:- import_module io.
:- pred main(io::di, io::uo) is det.

:- implementation.
:- import_module bool, dir, io.call_system, io.environment, io.file, list, string.

main(!IO) :-
    list.map(dirname, ["a//b/c/", "/a", "a", "/"], Parents),
    write_line(Parents, !IO),
    write_line([det_basename("a/b.m/"), "a/" / "b//c"], !IO),
    write_line(expand_braces("a{b,c{1,2},}d"), !IO),
    make_directory("top/inner", Made, !IO),
    make_single_directory("top/inner", Again, !IO),
    io.tell("top/old", _, !IO),
    io.told(!IO),
    io.file.rename_file("top/old", "top/inner/new", Renamed, !IO),
    write_line([outcome(Made), outcome(Again), outcome(Renamed)], !IO),
    recursive_foldl2(note, "top", no, [], Entries, !IO),
    write_line(( if Entries = ok(Found) then reverse(sort(Found)) else [] ), !IO),
    io.file.remove_file("top", NotEmpty, !IO),
    io.file.remove_file_recursively("top", Removed, !IO),
    io.file.check_file_accessibility("top", [read], Gone, !IO),
    write_line([outcome(NotEmpty), outcome(Removed), outcome(Gone)], !IO),
    io.environment.get_environment_var("MDD_TEST_COLOUR", Before, !IO),
    io.environment.set_environment_var("MDD_TEST_COLOUR", "red", !IO),
    io.get_environment_var("MDD_TEST_COLOUR", After, !IO),
    io.call_system.call_system("exit 4", Status, !IO),
    write_line({Before, After, Status}, !IO).

:- pred note : foldl_pred(list({string, file_type})) `with_inst` foldl_pred.
note(Directory, Name, Type, yes, Seen, Seen ++ [{Directory / Name, Type}], !IO).

:- func outcome(io.res) = string.
outcome(ok) = "ok".
outcome(error(_)) = "error".
