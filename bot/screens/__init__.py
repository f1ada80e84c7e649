"""Views turned into messages. All the text that players read is here."""
