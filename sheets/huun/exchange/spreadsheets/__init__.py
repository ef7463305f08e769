"""Spreadsheets as rows of text. Nothing here knows what the rows mean."""
