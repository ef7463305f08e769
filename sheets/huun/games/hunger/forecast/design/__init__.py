"""Foes chosen so that a fight is as risky as the GM wants."""
