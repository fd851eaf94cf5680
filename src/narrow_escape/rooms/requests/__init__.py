"""What clients can ask of a room: `dispatch` finds the handler for each kind of request."""
