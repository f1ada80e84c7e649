"""`/eights help`."""

from bot.gateway.invite import invite_url, user_install_url
from bot.screens.layout.help import InstallLinks, help_screen
from cogs.core.commands import eights
from cogs.core.request import Interaction, answering


@eights.command(name="help", description="How to play, and what the commands do")
async def help_command(interaction: Interaction) -> None:
    async with answering(interaction) as request:
        application = request.bot.application
        assert application is not None
        owner = application.team.owner if application.team else application.owner
        host = owner.name if owner else application.name
        links = InstallLinks(
            server=invite_url(application.id) if application.bot_public else None,
            account=user_install_url(application.id) if request.bot.users_can_install else None,
        )
        contact = request.bot.settings.eights_contact
        await request.tell(help_screen(request.t, contact, host, links))
