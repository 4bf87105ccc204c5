"""What is stored or shared: the JSON envelope, migrations and share codes."""
