"""Heroes and foes as rows of a spreadsheet."""
