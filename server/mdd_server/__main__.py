"""`python -m mdd_server`."""

from mdd_server.main import main

main()
