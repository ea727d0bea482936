"""The jobs of the studio: a set that stays open, and is changed, judged and drawn again."""
