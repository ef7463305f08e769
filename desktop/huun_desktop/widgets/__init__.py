"""Widgets and bindings that any game can use."""
