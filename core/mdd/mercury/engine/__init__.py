"""Checked procedures to Python, and what the generated code needs to run."""
