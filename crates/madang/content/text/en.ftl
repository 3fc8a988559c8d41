yard-welcome = Four games share one yard.
