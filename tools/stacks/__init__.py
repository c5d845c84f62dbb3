"""Runs the recipes in examples/, with other people's real agents and a scripted model on loopback."""
