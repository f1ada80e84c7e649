"""The pieces in which a game in play is shown. They name no feature."""
