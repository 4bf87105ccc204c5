"""Any recorded hand, step by step."""
