"""Works out from the rules what a move will do, and why a step was taken, from only what the players can see."""
