"""Taking a deal apart."""
