"""What is done to the party. Each step writes itself into the journal."""
