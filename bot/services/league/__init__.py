"""Points, ratings, seasons, boards, corrections and the export."""
