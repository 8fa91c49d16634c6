"""Files: the package's own data, model archives, and output that is whole or absent."""
