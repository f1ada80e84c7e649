"""What every screen is made of: components, words, names and cards."""
