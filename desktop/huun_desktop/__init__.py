"""Huun’s window. It holds no game arithmetic."""
