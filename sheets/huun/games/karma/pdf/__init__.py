"""Karma on paper."""
