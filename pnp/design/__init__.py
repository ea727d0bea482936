"""Makes, compares and tunes sets."""
