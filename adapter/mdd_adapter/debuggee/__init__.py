"""The child process, which holds the program and answers the requests about it.

One thread reads requests. Another meets them in order, and is the only one that may block. While
the program runs, the reader itself meets the few that can be met, and refuses the others.
"""
