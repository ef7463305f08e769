"""The coloured sheet."""
