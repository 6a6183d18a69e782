"""Max-CSP diagnosis: one solver, and model builders for Java and Mercury."""
