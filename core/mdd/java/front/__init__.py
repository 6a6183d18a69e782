"""Reads Java and JML, and gives the checked methods of `program`."""
