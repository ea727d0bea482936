"""Everything that pnp says, by area.

Code imports its area as `msg`, and calls a wording: `msg.CROP_TWICE(letter="A")`.
"""
