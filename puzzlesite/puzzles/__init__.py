"""Pages, the API and links, for every kind in the catalog."""
