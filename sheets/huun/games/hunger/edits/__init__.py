"""Changes that are more than setting one value. Each returns a new document."""
