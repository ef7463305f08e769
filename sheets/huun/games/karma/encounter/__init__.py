"""Setting a fight up, and what comes after it."""
