"""A character on a phone, in a booklet, on cards and in large print. Each game describes; these arrange."""
