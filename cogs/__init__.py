"""Every file directly in this folder is an extension, and the bot loads them all."""
