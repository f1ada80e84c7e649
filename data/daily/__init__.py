"""The daily deal's seeds, tries, boards and channels."""
