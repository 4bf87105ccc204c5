"""Charts, as dicts that plotly.js draws."""
