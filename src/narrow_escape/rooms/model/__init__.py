"""What is known about a room, and the rules for changing it. Nothing here does any I/O."""
