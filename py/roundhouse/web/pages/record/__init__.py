"""The record's page, and its line on a score sheet. Each is imported when it is first shown."""
