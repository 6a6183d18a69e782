"""The front end as an editor needs it: going on past errors, and doing little after an edit."""
