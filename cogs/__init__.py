"""Commands, clicks and events: parse, call a service, answer.

The bot imports every module here, and awaits the `setup(bot)` of those that have one.
"""
