"""The messages of `docs/protocol.md`, as types."""
