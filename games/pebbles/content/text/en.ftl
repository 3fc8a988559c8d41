game-title = Pebbles
game-tagline = Whoever takes the last pebble wins.
take = Take { $count }
rival-took = Your rival took { $count }.
won = You took the last one.
lost = Your rival took the last one.
again = Again
