"""`mdd-lsp`: the Language Server Protocol."""
