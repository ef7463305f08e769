"""What every game’s forecast of fights has."""
