"""The steps that lead a newcomer to a first character."""
