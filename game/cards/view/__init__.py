"""The 81 cards on screen: their faces, and a table of them."""
