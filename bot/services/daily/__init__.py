"""The daily deal: the same cards for everyone, one try each, and its boards."""
