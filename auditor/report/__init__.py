"""Read and write reports, one file a format."""
