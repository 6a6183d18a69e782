"""A question's drawing, for a front end in which values are clicked.

It shows what a terminal would. Each piece of it knows the subterm that it draws, or the parts that
it folds. It is not broken into lines, since only the front end knows its width.
"""
