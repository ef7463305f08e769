"""Karma: a point-buy system for any setting."""
