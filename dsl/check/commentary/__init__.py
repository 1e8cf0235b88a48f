"""What an author says of the rules: examples, wording and rulings."""
