"""What `crazy-eights doctor` checks, and how it reports."""
