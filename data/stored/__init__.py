"""What is written to the database and to replay files, apart from the classes that play uses.

Each module has a model of the current format, `store` and `load` to convert to and from the live
class, and a pure `upgrade` from the format before.
"""
