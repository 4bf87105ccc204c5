"""Serving a class on the local network, with the live room."""
