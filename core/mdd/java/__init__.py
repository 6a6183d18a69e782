"""Diagnoses Java methods against their JML contracts or their tests.

    front/      Java and JML -> the checked methods of `program`
    running/    one executor, for runs and for models
    testing/    tests: given, found, and run
    models/     the paper's model and the default one, as problems for `DiagnosisSearch`

`outline.contracted_methods` and `diagnosis.diagnose` are the ways in; `report` is what they give.
"""
