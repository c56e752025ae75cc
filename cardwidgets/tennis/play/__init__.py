"""Games and rallies in progress: positions, moves, the referee and what each player sees."""
