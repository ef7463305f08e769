"""The journal on its page, and beside every other."""
