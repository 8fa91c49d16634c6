"""What `report` counts, and how it shows that."""
