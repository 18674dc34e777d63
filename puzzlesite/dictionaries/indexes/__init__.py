"""An edition's words in the form that is searched, built once on each machine and kept in its cache."""
