"""The devices that are connected to a room: who is let in, and what each is told."""
