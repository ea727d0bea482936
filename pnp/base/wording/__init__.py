"""Everything that pnp says, by area. Code names a wording and gives it arguments:

from pnp.base.wording import sets as msg

raise node.error(msg.CROP_TWICE(letter="A"))
"""
