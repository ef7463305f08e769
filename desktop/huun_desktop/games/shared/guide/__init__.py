"""The steps beside a new character's sheet, and notes on what is pointed at."""
