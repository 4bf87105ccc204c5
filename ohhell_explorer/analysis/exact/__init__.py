"""What can be worked out exactly: the face-up solver, one-card odds and certainties."""
