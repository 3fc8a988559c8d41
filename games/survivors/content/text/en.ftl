game-title = Till Cockcrow
game-tagline = Run hot. Stand still. Burst.
control-reroll = Reroll
control-skip = Skip
control-previous-page = Previous page
control-next-page = Next page
door-night = A night at { $time }
door-record = Nights { $runs } · dawns { $clears }
title-continue = Continue ({ $time })
title-tutorial = Learn to play

## Options

option-numbers = Damage numbers
option-numbers-all = All
option-numbers-notable = Notable only
option-numbers-none = Off
option-opacity = Weapon effects
option-opacity-full = Full
option-opacity-soft = Soft
option-opacity-faint = Faint
option-offers = On level-up
option-offers-slow = Slow motion
option-offers-pause = Full pause

## Common words and units

coins = Coins
spirit = Spirit
health = Health
none = None
unit-seconds = { $n }s
unit-per-second = { $n }/s
# Each unit of a large number is this many times the one before.
large-step = 1000
large-first = { $n }k
large-second = { $n }M
side-yin = Yin
side-yang = Yang
band-extreme_yin = Extreme Yin
band-yin = Yin
band-harmony = Harmony
band-yang = Yang
band-extreme_yang = Extreme Yang

## During a run

hud-level = Lv.{ $n }
hud-resonance = Resonance
hud-taegeuk = Taegeuk
hud-armed = Stop to burst!
hud-settling = Hold still...
hud-in-reach = { $n } in reach
hud-doom = Certain death! Get off the skulls
hud-cockcrow = Cockcrow in
hint-move = Move. Your weapons fire by themselves.
hint-move-mouse = Hold the mouse to move. Weapons fire themselves.
hint-move-touch = Drag anywhere to move. Weapons fire by themselves.
hint-move-pad = Move with the stick. Weapons fire themselves.
hint-gather = Gather the green beads to level up.
hint-lean = Fighting on the move tips the gauge.
hint-charge = Leaning hits harder and charges resonance faster.
hint-centre = Standing still returns you to safe harmony.
hint-lure = Burst ready! Lure ghosts into the circle.
hint-stop = Resonance is full. Let go and stand still!
hint-settle = Hold! It bursts when you reach harmony.
hint-practice = Now draw a crowd, then burst it.
hint-boss = Follow the drums. Keep off the red stripes.
news-aim = Dawn breaks at { $n }. Hold out till cockcrow.
news-boss = { $name } appears!
news-boss-down = { $name } is defeated!
news-captured = { $name } is sealed in your charm!
news-escaped = { $name } slipped the seal. Your odds are better next time.
news-ring = A ring closes in! Find the gap
news-wall = A wall of ghosts is coming!
news-pincer = They come from both sides!
news-elite = A big one has come, and it carries a chest
news-ready = { $name } is ready to evolve. Open a chest!
news-ally = { $name } leaves the seal to fight for you!
news-revived = The revival flower blooms
news-dawn = Dawn is breaking. Hold on!
news-cockcrow = Cock-a-doodle-doo!
news-quiz-right = You speak the truth.
news-quiz-wrong = A lie!
news-quiz-silent = Silence has its price!
notice-item = { $name }: { $gift }
notice-gear = Gear! Wear it at camp.
notice-post = The totem wakes. Resonance charges faster beside it.
notice-burst = Burst ×{ $n }
notice-taegeuk = Taegeuk ×{ $n }
quiz-carried_weapon = Which weapon do you carry?
quiz-missing_weapon = Which weapon do you NOT carry?
quiz-starting_weapon = Which weapon did you set out with?
quiz-highest_weapon = Which is your highest-level weapon?
quiz-carried_passive = Which item do you hold?
quiz-missing_passive = Which item do you NOT hold?
quiz-character = Who are you?
quiz-soul = Whose soul walks with you?
quiz-curse = Which curse do you bear?
quiz-slain_boss = Whom did you defeat tonight?
quiz-most_slain_enemy = Which have you slain the most?
quiz-level = What is your level?
quiz-weapon_count = How many weapons do you carry?
quiz-passive_count = How many items do you hold?

## Cards and chests

cards-heading = Level up! Pick one
cards-heading-pad = Level up! D-pad, then A
cards-heading-exposed = Level up! Foes still come
cards-heading-more = Level up! (+{ $n })
cards-replace = Pick a weapon to give up
cards-new = New!
cards-swap = Swap
cards-idle = No effect
cards-at-once = At once
cards-level = Lv.{ $from }→{ $to }
cards-yang = Yang { $n }
cards-yin = Yin { $n }
cards-partner = Evolves with { $name }
cards-partner-held = Evolves with your { $name }
cards-becomes = Becomes { $name } Lv.{ $level }
cards-skip = Skip
cards-reroll = Reroll ({ $n })
chest-heading = Treasure chest
chest-evolved = { $name } has evolved!
chest-take = Take all
gift-heal = Restores { $n } health.
gift-coins = Gives { $n } coins.
gift-resonance = Adds { $n } resonance.
gift-magnet = Draws in every bead.
gift-stun = Stuns every enemy for { $n }s.
gift-blast = Deals { $n } to everything on screen.

## Pause

pause-where = { $name } { $time }
pause-title = Save and leave
pause-retreat = Retreat
pause-retreat-sure = Really end the run?
pause-weapons = Weapons
pause-passives = Items
pause-no-passives = None yet.
pause-taegeuk = Both sides held: your burst is a Taegeuk
pause-no-taegeuk = { $n } yin and { $n } yang weapons make a Taegeuk
pause-level = Lv.{ $level }/{ $most }
pause-needs-chest = Open a chest to evolve!
pause-needs-passive = Needs { $name }
pause-needs-levels = Levels to go: { $n }
pause-needs-both = Lv. +{ $n } and { $name }

## Settlement

end-cleared = Cockcrow at last
end-cleared-line = Morning has come to { $name }.
end-sealed-line = Every boss fell. The seal of { $name } is yours.
end-lesson = You are ready
end-lesson-line = A real night is waiting.
end-retreated = You withdrew
end-retreated-line = You slipped out of { $name }.
end-died = The night took you
end-by = Felled by: { $name }
end-by-doom = Caught on the killing ground of { $name }.
end-by-quiz = { $name } did not get a true answer.
end-time = Time
end-time-best = Time (best!)
end-level = Level
end-kills = Slain
end-bursts = Bursts
end-bosses = Bosses
end-most-alive = Largest horde
end-coins-found = Found
end-coins-time = For time
end-coins-clear = For the clear
end-coins-sold = Gear sold
end-coins-stage = Stage bonus
end-damage = Damage dealt
end-dps = DPS
end-peak = peak { $n }
end-gauge = Yin and yang
end-gear = Gear
end-captures = Captured
end-unlocked = Unlocked: { $names }
end-unlocked-many = { $n } unlocks are waiting at camp!
tip-burst = Keep moving, then stop when resonance is full.
tip-evolve = Max a weapon, hold its partner, then open a chest.
tip-shrine = Offer your coins at the camp shrine to grow stronger.
tip-save = Coins to go for a rank at the camp shrine: { $n }
end-retry = Retry
end-camp = To camp

## Camp

camp-title = Title
camp-depart = Set out
camp-shrine = Shrine
camp-gear = Gear
camp-souls = Souls
camp-bestiary = Bestiary
camp-arms = Weapons
camp-goals = Goals
camp-begin = Into the night
camp-character = Hero
camp-stage = Place
camp-soul = Soul
camp-curses = Curses
camp-summon = Summon
camp-leans-yang = Starts with yang
camp-leans-yin = Starts with yin
camp-best = Best time
camp-clears = Nights cleared: { $n }
camp-sealed = Seal earned · cleared: { $n }
camp-curses-about = Curses stack. Only a cursed night pays spirit.
camp-curse-cleared = Overcome
camp-summon-about = Appears once, at the first boss or under { $share } health, and fights for { $seconds }s.
camp-capture-about = Hold the Sealing Charm and some of the slain are captured. They can be summoned on a later night.
camp-stock = In stock: { $n }
camp-maxed = Max
camp-rank = Rank { $rank }/{ $most }
camp-shrine-about = Offerings help every hero on every night. You can take them all back at any time.
camp-refund = Take back all { $n } coins
camp-souls-about = Your soul joins in every burst. Spirit is earned on nights played under a curse.
camp-soul-power = Power
camp-soul-price = Joins you for { $n } spirit
camp-revival-about = Once a night, rise again with { $n } health.
camp-worn = Worn
camp-bag = Bag
camp-gear-about = Bosses drop gear. Pieces of one set add bonuses. A full bag sells its poorest piece.
camp-gear-level = { $grade } · iLv.{ $level }
camp-against-worn = Against what you wear
camp-wear = Wear
camp-take-off = Take off
camp-forge = Forge (iLv +1)
camp-reroll = Reroll affixes
camp-lock = Lock
camp-unlock = Unlock
camp-sell = Sell for { $n } coins
camp-sealed-count = Captured { $n }/{ $all }
camp-unknown = ???
camp-unmet = You have not yet slain one.
camp-damage-against = Damage against it
camp-next-at = At { $n } captured
camp-first-capture = Attack, once captured
camp-choose-summon = Press to take as your summon.
camp-summoned = Goes with you next night.
camp-recipe = At Lv.{ $level }, open a chest while you hold { $name }.
camp-pulls-yang = Each hit tips you { $n } toward yang
camp-pulls-yin = Each hit tips you { $n } toward yin
camp-next-goal = Next goal
camp-goal-opens = { $goal } → { $name }
camp-locked = { $goal }
camp-new-character = A new hero joins you!
camp-new-stage = A new road is open!
camp-new-curse = A new curse stirs!
camp-news-seen = Continue
slot-hat = Hat
slot-robe = Robe
slot-belt = Belt
slot-trinket = Trinket
grade-0 = Plain
grade-1 = Fine
grade-2 = Masterwork
unlock-slay = Defeat { $name }
unlock-clear = Clear { $name }
unlock-dwell = { $seconds }s of { $band } in one night
unlock-bursts = { $n } Taegeuk bursts in one night
unlock-runs = Last { $time } on { $n } nights ({ $done }/{ $n })
unlock-curses = Overcome every other curse
skill-pounce = Pounces on the { $n } toughest enemies.
skill-dance = Enemies nearby dance helpless for { $n }s, then take damage.
skill-flowers = For { $seconds }s a flower bed harms enemies and heals { $n } a second.
skill-riders = { $n } riders sweep the way you face.
skill-gale = Draws in every bead, and cuts cooldowns by { $n } for { $seconds }s.

## What an effect changes

effect-only = { $stat } ({ $kind })
effect-still = { $stat } when still
kind-projectile = shots
kind-area = auras
kind-melee = melee
kind-orbit = orbits
kind-fire = fire
kind-piercing = piercing
kind-field = pools
kind-poison = poison
stat-attack = Attack
stat-yin_yang = Damage
stat-equip = Damage
stat-set_damage = Damage
stat-dot_damage = Burn and poison
stat-crit = Crit chance
stat-crit_multiplier = Crit damage
stat-max_hp = Max health
stat-regen = Recovery
stat-drain = Health drain
stat-healing = Healing
stat-damage_taken = Damage taken
stat-speed = Speed
stat-magnet = Magnet
stat-xp = Experience
stat-coins = Coins
stat-capture = Capture chance
stat-resonance = Resonance
stat-burst_radius = Burst radius
stat-soul_casts = Soul casts
stat-chill = Chill nearby
stat-rerolls = Rerolls
stat-cards = Cards
stat-card_limit = Card limit
stat-weapon_slots = Weapon slots
stat-enemy_hp = Enemy health
stat-sight = Sight
stat-rising = The slain rise
stat-cooldown = Cooldown
stat-attack_speed = Rate
stat-area = Area
stat-shots = Count
stat-pierce = Pierce
stat-bounces = Bounces
stat-shot_size = Size
stat-shot_speed = Speed
stat-blast = Blast radius
stat-knockback = Knockback
stat-duration = Duration
stat-control_time = Slow time
stat-heal_on_hit = Heal on hit
partial-shots = Extra shot
partial-pierce = Extra pierce
partial-bounces = Extra bounce

## A weapon's own figures

figure-damage = Damage
figure-cooldown = Cooldown
figure-shots = Count
figure-pierce = Pierce
figure-bounces = Bounces
figure-leaps = Leaps
figure-size = Size
figure-radius = Reach
figure-arc = Arc
figure-range = Range
figure-speed = Speed
figure-blast = Blast
figure-knockback = Knockback
figure-slow = Slow
figure-slow_time = Slow time
figure-stun = Stun
figure-fear = Fear
figure-frailty = Weaken
figure-boss_frailty = Weaken bosses
figure-boss_bonus = Boss damage
figure-rear_cuts = Rear cut
figure-tick_damage = Per tick
figure-tick_interval = Tick time
figure-duration = Duration
figure-heal = Heal

## Heroes

name-exorcist = Exorcist
about-exorcist = One hat and a sheaf of talismans. He never asks a haunted village for his fee.
name-shaman = Shaman
about-shaman = Her bells soothe the dead, and drive off those who will not be soothed.
name-constable = Constable
about-constable = Curfew is curfew, for the living and the dead alike.
name-scholar = Scholar
about-scholar = He does not discuss ghosts. He merely strikes them out.
name-hunter = Tiger Hunter
about-hunter = He has waited out longer nights, for worse things with stripes.
name-dancer = Sword Dancer
about-dancer = Any ground with a drumbeat is a stage, whoever is watching.

## Weapons

name-talisman = Talisman
about-talisman = Flies after the nearest enemy.
name-bell = Bell
about-bell = Rings out and pushes back all around.
name-club = Club
about-club = A heavy swing that knocks foes away.
name-brush = Brush
about-brush = One stroke runs through a line of foes.
name-torch = Torch
about-torch = Sets the ground alight where it lands.
name-crossbow = Crossbow
about-crossbow = A strong bolt that pierces from afar.
name-horn = Horn
about-horn = A gust that hurls back and slows.
name-ginseng = Wild Ginseng
about-ginseng = Leaves a poison mist where you stood.
name-wisp = Wisp
about-wisp = Circles you and burns what it touches.
name-twin_blades = Twin Blades
about-twin_blades = Very quick cuts at arm's length.
name-haegeum = Haegeum
about-haegeum = A far-reaching tune that slows.
name-sling = Sling
about-sling = Scatters stones in all directions.

## Evolutions

name-chain_talisman = Chain Talisman
about-chain_talisman = Each talisman leaps from foe to foe.
name-gut_ritual = Gut Ritual
about-gut_ritual = A ring that eats lesser shots, and swells when you stop.
name-moon_glaive = Moon Glaive
about-moon_glaive = Cuts a full circle, and now and then throws a crescent.
name-four_idioms = Four-Letter Idiom
about-four_idioms = Four seals that pull, root, hurl and finish.
name-wildfire = Wildfire
about-wildfire = Those who die burning start new fires.
name-singijeon = Singijeon
about-singijeon = A rain of rockets walks down a lane.
name-typhoon = Typhoon
about-typhoon = A roaming whirlwind gathers foes and flings them.
name-poison_jar = Poison Jar
about-poison_jar = Lures a crowd, then breaks and poisons it.
name-wisp_dance = Ghostfire Dance
about-wisp_dance = Two fiery rings repel foes, and close in when you stop.
name-swallow_flurry = Swallow Flurry
about-swallow_flurry = Blades dart at the toughest foe, and cut bosses deep.
name-hell_song = Hell Song
about-hell_song = Whatever survives the song runs from it.
name-stone_rain = Stone Rain
about-stone_rain = Stones fall from the sky and stun.

## Passives

name-ink = Ink
name-salt = Salt
name-chain = Chain
name-paper = Hanji
name-oil = Oil
name-gunpowder = Gunpowder
name-wind_chime = Wind Chime
name-viper = Viper
name-flint = Flint
name-leather_strap = Leather Strap
name-rosin = Rosin
name-pouch = Pouch
name-seal_charm = Sealing Charm
about-seal_charm = Captures some of the slain, to summon on a later night.
name-coin_purse = Coin Purse
about-coin_purse = More to offer at the shrine.
name-straw_shoes = Straw Shoes
about-straw_shoes = Light feet for a long night.
name-tonic = Tonic
about-tonic = Bitter, and good for you.
name-compass = Compass
about-compass = Its needle points to beads.
name-mirror = Bronze Mirror
about-mirror = Shows where a ghost is weak.
name-brigandine = Brigandine
about-brigandine = Iron hides under the cloth.
name-taegeuk_fan = Taegeuk Fan
about-taegeuk_fan = Fans your resonance.

## Things that act at once, and other sources of damage

name-rice_cake = Rice Cake
name-lodestone = Lodestone
name-gong = Gong
name-red_beans = Red Beans
name-samgyetang = Samgyetang
name-coin = String of Coins
name-coins = Travel Money
name-heal = Second Wind
name-magnet = Call the Beads
name-resonance = Rallying Cry
name-burst = Resonance burst
name-brazier = Brazier

## Souls

name-sangun = Tiger Lord
about-sangun = Master of the mountain, who suffers no rival on it.
name-cheoyong = Cheoyong
about-cheoyong = Even the plague knelt before his dance.
name-bari = Princess Bari
about-bari = Cast out at birth, she crossed death for a healing flower.
name-janggun = General
about-janggun = Death did not relieve him of his command.
name-yeongdeung = Wind Grandmother
about-yeongdeung = She rides in on the spring gales and upends the village.
name-revival = Revival Flower

## Places

name-tutorial = First Steps
about-tutorial = A short night that teaches you to run, stop and burst.
name-village = Wailing Village
about-village = Something wails here every night. Resonance charges faster beside a waking totem.
name-river = Samdo River
about-river = The river before the underworld. Its shallows slow everyone and pull you toward yin.
name-palace = Ruined Palace
about-palace = A palace with no master. Its braziers burn enemies and push you toward yang.
name-parade = Night Parade
about-parade = No cock will crow. The horde grows without end, and all you win is a best time.

## Enemies

name-japgwi = Stray Ghost
about-japgwi = A soul that nobody feeds. One is a joke, but it never comes alone.
name-egg_ghost = Egg Ghost
about-egg_ghost = Faceless, it rolls straight on with its clutch. One step aside is enough.
name-dokkaebi = Dokkaebi
about-dokkaebi = An old broom that wants to wrestle. It politely shows where it will charge.
name-maiden = Maiden Ghost
about-maiden = What she never got to say has soured. She keeps her distance and wails it.
name-eoduksini = Eoduksini
about-eoduksini = A darkness that grows when noticed. It doubles while you lean to yang.
name-bulgasari = Iron Eater
about-bulgasari = Raised on needles and ploughs. Nothing pierces it or pushes it back.
name-fox = Fox
about-fox = It does not chase you. It knows where you are going and gets there first.
name-drowned = Drowned
about-drowned = It hates to sink alone. When the ground ripples under you, run.
name-patrol = Ghost Patrol
about-patrol = Nobody told them that the palace fell. They still march in ranks.
name-changgwi = Tiger's Thrall
about-changgwi = Eaten by a tiger, and now its servant. It hurries its neighbours along.
name-reaper = Reaper
about-reaper = Your name is on his list. He does not trouble to walk the whole way.
name-haetae = Haetae
about-haetae = A stone judge of right and wrong. Its brow is hard, so strike from behind.
name-lost_soul = Lost Soul

## Bosses

name-ghost_king = Ghost King
about-ghost_king = King of the strays. His ring of ghostfire always has one gap.
name-gumiho = Gumiho
about-gumiho = One night short of becoming human. Her tails fire one to a beat.
name-gatekeeper = Gatekeeper
about-gatekeeper = He draws the line between here and there. When the gong sounds, cross it.
name-river_lord = River Lord
about-river_lord = No fare, no crossing. The current does his rowing and his fighting.
name-yeomra = King Yeomra
about-yeomra = He knows every answer and asks anyway. A lie is death.
name-underworld_gate = Underworld Gate
about-underworld_gate = It mends itself with the souls it swallows. Break it before dawn.
name-kings_shadow = King's Shadow
about-kings_shadow = It stayed when the king left. The real one casts a shadow of its own.
name-deposed_king = Deposed King
about-deposed_king = A king struck from the records. His grudge gathers in pools.
name-dragon = Dragon
about-dragon = It came down from the throne room's ceiling, and it is not going back.

## Curses

name-blood_moon = Blood Moon
about-blood_moon = Under a red moon the dead are harder to put down.
name-ghost_eye = Ghost Eye
about-ghost_eye = The dark comes close. Weapons cannot aim into it; only warnings show.
name-sealed = Sealed
about-sealed = One hand is tied.
name-regress = Regress
about-regress = What you learn keeps leaking away.
name-transience = Transience
about-transience = Fewer roads lie open.
name-grudge = Grudge
about-grudge = What you strike down may get up once more.

## The shrine

name-might = Might
name-vigor = Vigor
name-stride = Stride
name-reach = Reach
name-insight = Insight
name-echo = Echo
name-fortune = Fortune
name-divination = Divination

## Gear

name-exorcist_kit = Exorcist's Kit
name-civil_robes = Civil Robes
name-military_garb = Military Garb
gear-exorcist_kit-hat = Exorcist's Hat
gear-exorcist_kit-robe = Exorcist's Robe
gear-exorcist_kit-belt = Warding Cord
gear-exorcist_kit-trinket = Thunderwood Beads
gear-civil_robes-hat = Official's Cap
gear-civil_robes-robe = Court Robe
gear-civil_robes-belt = Horn Belt
gear-civil_robes-trinket = Jade Pendant
gear-military_garb-hat = Officer's Hat
gear-military_garb-robe = Officer's Coat
gear-military_garb-belt = War Sash
gear-military_garb-trinket = Command Tally
