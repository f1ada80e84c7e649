"""With EIGHTS_PROCESSES, this process is one of several."""

from bot.client import EightsBot


async def setup(bot: EightsBot) -> None:
    if bot.context.db.part.count > 1:
        from bot.processes.other_processes import OtherProcesses  # it needs the postgres extra

        await bot.add_cog(OtherProcesses(bot))
