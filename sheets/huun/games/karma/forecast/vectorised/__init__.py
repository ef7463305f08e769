"""The forecast’s own engine, which plays thousands of fights side by side."""
