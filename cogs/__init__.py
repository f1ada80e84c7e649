"""Slash commands and clicks: parse, call one service, answer."""
