"""The Django site around the solvers."""
