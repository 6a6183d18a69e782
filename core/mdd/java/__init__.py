"""Diagnoses Java methods against their JML contracts or their tests.

    front/        Java and JML -> the checked methods of `program`
    library/      Java's own classes and JUnit's, written in Java
    running/      runs a method, translated to Python
    testing/      tests: given, read from JUnit, and found; `verdicts` says which fail
    experiments/  diagnoses by running: with small edits, and with changed values
    symbolic/     executes on unknown values, for the part of Java that the solver knows
    models/       the paper's model and the default one, as problems for `DiagnosisSearch`

`outline.diagnosable_methods` and `diagnosis.diagnose` are the ways in; `report` is what they give.
"""
