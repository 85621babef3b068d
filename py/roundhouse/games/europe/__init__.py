"""Railways of Europe."""
