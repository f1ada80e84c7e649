"""What the extensions share. Nothing here is loaded as one."""
