"""Making the shipped data from its sources. Only `rebuild_builtin` runs this."""
