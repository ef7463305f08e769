"""What is drawn alike on screen and on paper."""
