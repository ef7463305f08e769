"""Open documents: editing, undo, saving and recovery."""
