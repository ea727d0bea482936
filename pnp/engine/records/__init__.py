"""Game records as JSON values: reading, writing and refereeing them."""
