"""One small type for each thing that a button, menu or form can ask for."""
