"""A party and its players’ own files: joining, sending, merging and recovering."""
