"""Any deal, open to question: edit it, branch it, ask for its odds, and share it."""
