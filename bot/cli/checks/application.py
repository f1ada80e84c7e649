"""The application's pages in the developer portal."""

import discord

from bot.cli.checks.report import Caution, Report
from bot.gateway.invite import missing_permissions
from bot.settings import SetupProblem

SERVERS_UNVERIFIED, SERVERS_TO_WARN_AT = 100, 75


def check_application(report: Report, bot: discord.ClientUser, info: discord.AppInfo) -> None:
    with report.check("Installation") as findings:
        findings.append(_installation(info))
    with report.check("Any chat") as findings:
        if info.user_integration_config:
            findings.append("people can add the bot to their own account")
        else:
            findings.append("off. User Install, on the portal's Installation page, allows it")
    with report.check("Servers") as findings:
        servers = info.approximate_guild_count
        if servers >= SERVERS_TO_WARN_AT and not bot.public_flags.verified_bot:
            raise Caution(
                f"about {servers}. Discord lets a bot past {SERVERS_UNVERIFIED} only once it is "
                "verified: see App Verification in the developer portal."
            )
        findings.append(f"about {servers}" if servers else "none yet")


def check_clicks_reach_gateway(info: discord.AppInfo) -> None:
    if info.interactions_endpoint_url:
        raise SetupProblem(
            "clicks go to the application's Interactions Endpoint URL instead. "
            "Clear it on the General Information page of the developer portal."
        )


def _installation(info: discord.AppInfo) -> str:
    if info.bot_require_code_grant:
        raise SetupProblem(
            "no invite link can add the bot. Switch off Requires OAuth2 Code Grant on the Bot "
            "page of the developer portal."
        )
    if info.user_integration_config and not info.guild_integration_config:
        raise SetupProblem(
            "no server can add the bot. Tick Guild Install on the Installation page of the "
            "developer portal."
        )
    if info.custom_install_url:
        return "Add App opens your own link"
    config = info.guild_integration_config
    link = config.oauth2_install_params if config else info.install_params
    if link is None:
        return "only the invite link below adds the bot"
    has_bot = "bot" in link.scopes
    granted = link.permissions if has_bot else discord.Permissions.none()
    if missing := missing_permissions(granted):
        fault = "without permissions that it needs" if has_bot else "as commands with no bot"
        raise Caution(
            f"the Add App button installs it {fault}. On the Installation page of the developer "
            f"portal, under Guild Install, add {'' if has_bot else 'the scope bot, and '}"
            f"{', '.join(missing)}. The invite link below works as it is."
        )
    return "Add App adds the bot with its permissions"
