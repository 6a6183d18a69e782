"""Executes Java on unknown values, to build the solver's models. `Subject` says what it knows."""
