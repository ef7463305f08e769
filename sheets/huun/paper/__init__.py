"""The ReportLab kit."""
