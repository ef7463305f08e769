"""Rosters, pictures and chat text, from the File menu."""
