"""`python -m mdd_adapter` is `mdd-dap`."""

from mdd_adapter.main import main

raise SystemExit(main())
