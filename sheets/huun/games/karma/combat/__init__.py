"""One fight, step by step. Every step is a function from one fight to the next."""
