"""Word lists: their editions in the database, reading them from files, and looking words up."""
