"""Before and after a fight: its set-up and start, who can hurt whom, what players see, and the aftermath."""
