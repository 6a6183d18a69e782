import sys

from mdd_cli.main import main

sys.exit(main())
