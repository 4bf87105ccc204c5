"""The presets side by side, each with a short deal that shows its twist."""
