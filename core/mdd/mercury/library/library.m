% Which library this is.

:- module library.
:- interface.

    % The version of the library, and the architecture that it runs on.
:- pred version(string::out, string::out) is det.

    % The version of mdd.
:- func mercury_version = string.
:- func package_version = string.

    % The kind of processor and the operating system.
:- func architecture = string.

:- implementation.

:- pragma external_func(mercury_version/0).
:- pragma external_func(package_version/0).
:- pragma external_func(architecture/0).

version(mercury_version, architecture).
