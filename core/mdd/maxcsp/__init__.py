"""Max-CSP diagnosis: the smallest sets of components whose change would remove a failure.

It knows no programming language: `mdd.java` and `mdd.mercury.suspects` build its models.
"""
