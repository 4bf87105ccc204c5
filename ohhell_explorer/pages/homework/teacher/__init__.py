"""The teacher’s page: setting homework, taking it in, and the class against the ideas."""
