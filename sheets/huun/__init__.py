"""Huun's rules, files and paper, with no Qt.

Scripts should rely on the `huun` commands and the file format; the modules here are internal.
"""

__version__ = "0.2.0"
