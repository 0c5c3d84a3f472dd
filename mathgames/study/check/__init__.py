"""`check`, and the card on which it shows a verdict."""
