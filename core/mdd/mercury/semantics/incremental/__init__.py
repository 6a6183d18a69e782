"""Checking a program file by file, so that an edit costs only the files that could notice it.

`keys` says what a file's result depends on, `results` keeps the results, and `checking` works out
those that are missing, on every core if there are many. A file without errors is not checked again
as a whole: like the library's, its procedures are checked as they are first called. A result that
is wrongly kept therefore only delays an error. It cannot make the program run wrongly.
"""
