"""What a page can ask of its host. Nothing here knows of HTTP, sockets or threads."""
