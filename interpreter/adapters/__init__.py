"""Any game as an environment of PettingZoo or OpenSpiel. docs/research.md shows both."""
