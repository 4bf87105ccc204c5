"""The pages, in plain Python: a folder for each feature, and what they all stand on."""
