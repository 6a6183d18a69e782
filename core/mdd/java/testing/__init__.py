"""Tests of a method: reading those that the user gives, finding others, and running them."""
