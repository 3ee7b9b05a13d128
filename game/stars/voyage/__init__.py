"""The Voyage, which is an endless chain of untimed levels of Stars."""
