"""The pages of a campaign whose scenes have fights, checks and rewards."""
