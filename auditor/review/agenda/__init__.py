"""What a review has to decide, what it has decided already, and how the rest is asked."""
