"""What goes to and from other programs: rosters, PDFs, pictures and chat text."""
