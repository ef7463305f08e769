"""Starting and ending the program, and what goes wrong in between."""
