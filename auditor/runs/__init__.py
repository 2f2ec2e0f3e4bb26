"""What the jobs share: parallel work, and publishing a report."""
