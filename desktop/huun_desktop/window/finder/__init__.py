"""One searchable list of every command, document and rule."""
