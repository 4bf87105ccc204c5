"""HTML, SVG and Plotly figures, made without a browser or a widget."""
