"""A user's bot as a guest in a live room, by way of the room's socket."""
