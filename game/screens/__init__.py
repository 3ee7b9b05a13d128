"""The screens. They turn clicks into moves and states into pictures, and hold no rules."""
