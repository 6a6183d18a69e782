"""What generated code needs in order to run: a machine, its routines, events and effects."""
