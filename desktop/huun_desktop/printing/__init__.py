"""The preview, the PDF export and the printer."""
