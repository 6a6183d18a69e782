"""The C in a Mercury program.

`building` turns a program's pragmas into one shared library, leaving out what does not compile.
`running` loads a copy of it for one machine, and passes values, output and calls to and fro.
`routines` makes procedures of it, with events and with effects that happen once.
"""
