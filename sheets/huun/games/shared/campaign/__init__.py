"""What every game’s campaign has: a party, evenings of scenes, and a journal."""
