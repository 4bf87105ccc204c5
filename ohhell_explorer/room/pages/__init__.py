"""The room's own pages, and what both the phones and the teacher's pages draw."""
