"""What a fighter chooses to do, for the tracker and the forecast alike."""
