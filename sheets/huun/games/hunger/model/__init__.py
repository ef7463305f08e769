"""The documents as stored: choices and play state, never totals."""
