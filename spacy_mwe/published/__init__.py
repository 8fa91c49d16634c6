"""The methods of the two founding papers. They are imported only when chosen."""
