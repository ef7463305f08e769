"""An evening’s fights in a row, each run carrying its own wounds on."""
