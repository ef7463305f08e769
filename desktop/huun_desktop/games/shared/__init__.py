"""What the games' editors have in common. It knows none of them."""
