madang = Madang
menu-play = Play
menu-back = Back
menu-settings = Settings
menu-quit = Quit
menu-games = All games
menu-paused = Paused
menu-resume = Resume

setting-language = Language
setting-music = Music
setting-effects = Sound effects
setting-shake = Screen shake
setting-flash = Flashes
setting-fullscreen = Full screen
language-ko = 한국어
language-en = English
value-on = On
value-off = Off

watching-bot = Bot: { $name }
watching-replay = Replay
replay-ended = The replay has ended.
replay-drift = This replay no longer plays exactly. It catches up each minute.

lab-hide = Hide
lab-halt = Halt
lab-step = Step
lab-slower = Slower
lab-faster = Faster
lab-hitboxes = Hitboxes
lab-let-bot = Let the bot play
lab-take-over = Take over
lab-broken = This edit was not taken up. The game goes on with the last good content.

notice-reloaded = Content reloaded.
notice-scratch = Trial game: progress is not saved.
notice-second-copy = This game is open in another window. Progress here is not saved.
notice-write-failed = Progress could not be saved. Check the disk; the earlier save is safe.
notice-set-aside = A save was unreadable and has been set aside. Play goes on from the last good one, if any.
notice-save-newer = Your save is from a newer Madang. It is untouched, and progress here is not saved.
notice-save-refused = Your save cannot be opened here. It is untouched, and progress here is not saved.
notice-run-kept = A saved game is under way, so it goes on as it was.
notice-settings = Settings could not be read or written.
notice-cannot-open = This game could not be opened. The terminal says why.
