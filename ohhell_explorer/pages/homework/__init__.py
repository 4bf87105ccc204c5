"""Homework without a room: a link sets it, a short code hands it in, and the teacher sees all."""
