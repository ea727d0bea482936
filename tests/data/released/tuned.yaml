# Written by pnp tune (0 candidates, 20 games, seed 1).
# Nothing tried was really better, so the set is unchanged.
extends: new.yaml
name: new
