"""Triple Stars and Mega Stars: timed peaks solitaire."""
