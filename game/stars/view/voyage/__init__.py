"""The screens of the Voyage."""
