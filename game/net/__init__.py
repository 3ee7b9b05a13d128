"""A small web server for phones in the same room. It is imported only when a table opens."""
