"""The `mdd` command: its subcommands and the terminal."""
