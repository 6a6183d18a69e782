"""Executes checked methods. Known values give a run; unknown ones give a model of all runs."""
