"""Max-CSP diagnosis: the smallest sets of components whose change would remove a failure.

`diagnoses`, `model` and `budget` know no programming language. Model builders sit in subpackages.
"""
