"""What is shown: the start screen, the table, the review and the companion."""
