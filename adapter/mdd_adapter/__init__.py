"""`mdd-dap`: the Debug Adapter Protocol."""
