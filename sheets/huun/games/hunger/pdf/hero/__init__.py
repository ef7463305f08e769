"""A hero's printed sheet, part by part."""
