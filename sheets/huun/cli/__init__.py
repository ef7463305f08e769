"""The `huun` command."""
