"""Reading a night's time as people type it. This blocks, so call it in a thread.

`tokens` looks up each word in `words` and Babel, `grammar` finds every way to account for them
all, `days` and `hours` say what each way can mean, and `reading` accepts a meaning that has no
rival. A `locale` is Discord's, such as "de" or "pt-BR".
"""

from bot.services.nights.when.completing import completions
from bot.services.nights.when.moment import Moment, Unclear, out_of_reach
from bot.services.nights.when.reading import read

__all__ = ["Moment", "Unclear", "completions", "out_of_reach", "read"]
