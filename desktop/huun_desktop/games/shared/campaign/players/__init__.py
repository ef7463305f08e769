"""Heroes who come from their players and go back to them."""
