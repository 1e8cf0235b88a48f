"""The language server. Only `server` and `places` need the extra `lsp`."""
