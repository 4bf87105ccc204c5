"""People's score sheets: reading, checking, rescoring."""
