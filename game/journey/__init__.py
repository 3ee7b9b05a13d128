"""The Journey: three paths of stages, made of the games."""
