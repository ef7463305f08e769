"""An evening on paper, in any game: its cover, the frame of a scene, and the numbered pages."""
