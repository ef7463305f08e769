"""An encounter played out thousands of times. Importing `outcome` or `studies` loads numpy."""
