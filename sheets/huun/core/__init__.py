"""What every game stands on: messages, explained numbers, the validating model."""
