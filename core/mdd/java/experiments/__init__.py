"""Looks for diagnoses by running: with small edits of a statement, and with its values changed.

A run takes a thousandth of the time of a question to the solver, and needs no model of what the
program uses. An experiment that passes proves its statement a diagnosis. One that fails proves
nothing, so the solver has the last word wherever it has a model.
"""
