"""The window's pages for Karma."""
