"""Running one probe on the audited code, in isolation, and judging what was seen. No model is involved."""
