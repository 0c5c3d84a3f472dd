"""What is made from a model answer: its puzzle, its outline, and practice questions."""
