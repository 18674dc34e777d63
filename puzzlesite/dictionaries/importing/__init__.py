"""Making an edition: from a file, an edit or two dictionaries, through a preview, to being published."""
