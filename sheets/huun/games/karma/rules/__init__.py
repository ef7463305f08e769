"""From a document to its numbers, odds and warnings."""
