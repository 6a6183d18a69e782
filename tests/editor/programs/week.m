:- module week.
:- interface.
:- func days = int.
:- implementation.

days = 7.
