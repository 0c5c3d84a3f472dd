"""Learn Python through the memory game and Mastermind."""
