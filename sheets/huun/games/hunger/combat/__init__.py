"""Encounters: their set-up, the initiative clock, attacks, squads and the aftermath."""
