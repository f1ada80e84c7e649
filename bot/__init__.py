"""The Discord bot: settings, start-up, services, screens and delivery."""
