"""The rules, a file for each part of play.

A function that takes `log` changes the state that it is given, which is always a fresh copy, and
adds what happened to the log.
"""
