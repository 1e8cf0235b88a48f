"""The table in the browser: `cardnight serve`. docs/table.md describes it and its protocol."""
