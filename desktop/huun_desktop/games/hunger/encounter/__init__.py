"""The GM's pages: an encounter's set-up, its fight and its aftermath."""
