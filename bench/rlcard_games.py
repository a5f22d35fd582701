"""Plays random two-seat games on rlcard's bare UnoGame, and prints the CPU seconds for one."""

import random
import sys
import time

from rlcard.games.uno.game import UnoGame

games = int(sys.argv[1])
random.seed(1)
game = UnoGame(num_players=2)
game.np_random.seed(1)

start = time.process_time()
for _ in range(games):
    state, _ = game.init_game()
    while not game.is_over():
        state, _ = game.step(random.choice(state["legal_actions"]))
print((time.process_time() - start) / games)
