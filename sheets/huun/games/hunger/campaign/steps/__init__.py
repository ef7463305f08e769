"""What is done for the whole party at once. Each returns a new campaign, with an entry in its journal."""
