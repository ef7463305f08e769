"""How large a document may be. All is far above real use; docs/file-format.md has the table."""

MAX_BYTES = 40_000_000
MAX_DEPTH = 40
# Of everything between commas, and of the `{…}` among them, which cost the most.
MAX_VALUES = 500_000
MAX_RECORDS = 60_000
MAX_LINE = 10_000
MAX_PROSE = 500_000
MAX_ROWS = 2_000
# On one sheet: each of them may touch every number.
MAX_MODIFIERS = 500
MAX_PDF_BYTES = 100_000_000
MAX_ATTACHED = 1_000
