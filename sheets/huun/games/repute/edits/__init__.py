"""Changes to a character that take more than setting one field."""
