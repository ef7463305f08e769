"""One fight, step by step: the initiative clock, attacks, other actions and squads."""
