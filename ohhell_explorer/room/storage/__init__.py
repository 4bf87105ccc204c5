"""The room's SQLite file."""
