"""`--model local`: weights from Hugging Face or a path, served by llama.cpp on loopback."""
