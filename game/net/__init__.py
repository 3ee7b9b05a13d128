"""A small web server for phones in the same room."""
