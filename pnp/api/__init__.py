"""Joins the parts of the package into whole jobs. `pnp/__init__.py` lists what is public."""
