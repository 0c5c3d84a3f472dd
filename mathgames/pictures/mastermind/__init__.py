"""Pictures of Mastermind."""
