"""Triple Stars and Mega Stars, which are games of peaks solitaire."""
