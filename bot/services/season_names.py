"""What a season is called where there is no translator: in typed options and in exports."""

from data.seasons import Season


def english_name(season: Season) -> str:
    default = f"{season.month:%B %Y}" if season.month else f"Season {season.number}"
    return season.counted(season.name or default)
