"""What every game’s encounters have: sides, rows of fighters, their names and their tactics."""
