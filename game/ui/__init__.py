"""The building blocks of scenes: layout, controls, motion and sound."""
