"""Learning each game’s judgement from self-play."""
