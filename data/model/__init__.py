"""The values that the layers pass around. Nothing here runs SQL."""
