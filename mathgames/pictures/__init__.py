"""Game state in, a picture out. Nothing here keeps state."""
