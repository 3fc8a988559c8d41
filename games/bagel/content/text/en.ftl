game-title = The Cosmic Bagel Shop
game-tagline = Drop the dough. Feed the galaxy.
progress = Planet { $planet } · { $skills } skills
title-continue = Continue: { $name }
title-restart = New voyage
title-restart-sure = Erase all progress?
menu = Menu
pause-title = To the title
pause-saved = The shop saves itself, even in mid-shift.

# Numbers. The units of large numbers go from small to large, parted by spaces.
number-units = K M B T Qa Qi
unit-seconds = { $n }s
unit-per-second = { $n }/s
unit-per-minute = { $n }/min
unit-points = { $n }pt

# Bagels.
tier-1 = Mini
tier-2 = Classic
tier-3 = Plump
tier-4 = Jumbo
tier-5 = Moon
tier-6 = Planet
tier-7 = Star
tier-8 = Cosmic
flavour-plain = Plain
flavour-sesame = Sesame
flavour-onion = Onion
flavour-salt = Salt
flavour-blueberry = Blueberry
flavour-cinnamon = Cinnamon
flavour-cheese = Cheese
flavour-everything = Everything
bagel-name = { $flavour } { $tier }

# Planets.
planet-wheatfield = Wheatfield
planet-salt_moon = Salt Moon
planet-berry_nebula = Berry Nebula
planet-cinnamon_rings = Cinnamon Rings
planet-cheese_glacier = Cheese Glacier
planet-great_hole = Great Hole
twist-wheatfield = Calm air. A dotted line shows the first bounce.
twist-salt_moon = Low gravity, and the walls count as nodes.
twist-berry_nebula = A side wind blows, then turns. Aim upwind.
twist-cinnamon_rings = The rows slide, and the sides wrap around.
twist-cheese_glacier = Iced nodes crack for ×{ $gain } gain, then refreeze.
twist-great_hole = The well sends dough back up with { $hits } more hits.
goal-coins = Earn coins
goal-serve-tier = Serve a tier { $n }
goal-hearts = Win hearts
goal-exact = Fill exact orders
goal-ripe = Serve fully ripe, tier { $n }+
goal-each-flavour = Tier { $n } in each flavour
goal-finals = Own every final skill
goal-finale = Tier { $n } for the whale

# A shift.
dropper-shut = Stop dough
dropper-open = Drop dough
robots-start = Robots, go!
robots-running = Run: { $n }s
robots-charging = Rest: { $n }s
order-any = Any kind
order-exact = With tip!
order-inexact = Pays { $inexact }%
order-small = Too small
order-finale = The finale
courier = Courier
courier-pays = Pays { $courier }%
rack-about = { $name } · { $value } · { $ripe } ripe
rack-makes = Makes { $name } · { $value }
rack-makes-and-pays = { $name } · { $value } · pays { $reward }
refused-small = Too small!
refused-top = Top tier!
refused-alone = No pair
refused-none = None ready
refused-several = Pick one
stopped-full = The oven is waiting
stopped-full-more = Make room on the rack: merge or sell.
stopped-shut = The dough is stopped
stopped-shut-more = The clock runs on, and bagels ripen.
node-flavour = { $name } node: plain dough takes this flavour and is worth { $n } more.
node-clone = Clone node: a { $n } chance to copy the dough.
node-time = Time node: each hit keeps the shop open { $n } longer.
pop-exact = Just right!
pop-gift = A gift!
pop-perfect = Perfect!
pop-unlocked = Unlocked!
banner-open = Open!
banner-shift = Day { $n }
banner-bell = Last orders!
banner-bell-more = The rack keeps until tomorrow.
banner-goal = Goal met!
banner-goal-more = One more to go.
banner-cleared = Planet cleared!
banner-cleared-more = Fly on after this shift.
banner-finale = The whale wants a Cosmic bagel.

# Prompts. $device is mouse, touch, keys or pad; $key and $other are the names of keys or buttons.
teach-begin =
    { $device ->
       *[mouse] Click the rocket to begin.
        [touch] Tap the rocket to begin.
        [keys] Click the rocket, or press { $key }.
        [pad] Press { $key } to begin.
    }
teach-open = Now open the shop!
teach-buy = Buy a glowing skill.
teach-fly = A new planet is on the star map!
teach-aim =
    { $device ->
       *[mouse] Drag to aim at the glowing node.
        [touch] Drag to aim at the glowing node.
        [keys] { $key } and { $other } aim at the glowing node.
        [pad] Right stick: aim at the glowing node.
    }
teach-merge =
    { $device ->
       *[mouse] Drag a bagel onto its twin.
        [touch] Drag a bagel onto its twin.
        [keys] { $key } merges a bagel with its twin.
        [pad] { $key } merges a bagel with its twin.
    }
teach-grow = Merge up to what a guest wants.
teach-serve =
    { $device ->
       *[mouse] Drag it to the guest who wants it.
        [touch] Drag it to the guest who wants it.
        [keys] { $key } picks it up. Take it right.
        [pad] { $key } picks it up. Take it right.
    }
teach-quick =
    { $device ->
       *[mouse] Double-click or right-click to merge fast.
        [touch] Double-tap a bagel to merge fast.
        [keys] Number keys serve that seat at once.
        [pad] { $key } sends a bagel to the courier.
    }
teach-jam = Rack full! Merge, or use the courier.
teach-robots = Start the robots when the rack fills.
teach-flavour = Aim at the flavour that guests want.
teach-clone = Green nodes may copy the dough.
teach-time = Hit an hourglass to stay open longer.
teach-regular = A regular! Exact orders win their hearts.
teach-fetch =
    { $device ->
       *[mouse] One match? Double-click the guest.
        [touch] One match? Double-tap the guest.
        [keys] One match? Press { $key } twice on the guest.
        [pad] One match? Press { $key } twice on the guest.
    }
teach-ripe = A full ring means ripe: it pays more.

# Actions, as the settings and the pause screen name them.
control-aim = Aim
control-aim-left = Aim left
control-aim-right = Aim right
control-pick = Pick up, put down
control-quick = Quick merge
control-serve = Serve a seat at once
control-fetch = Pick up an order
control-courier = Give to the courier
control-shut = Stop the dough
control-robots = Robots; open the shop
control-start-robots = Start the robots
control-open = Open the shop
control-buy = Buy a skill
control-buy-most = Buy all levels
control-pan = Move about the tree
control-zoom = Zoom
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-fit = Fit the tree
control-next = Next affordable skill
control-page = Turn the page
control-page-back = Previous page
control-page-on = Next page

# The pause screen's table.
guide = Controls
guide-pointer =
    { $device ->
       *[mouse] Mouse
        [touch] Touch
        [keys] Mouse
        [pad] Mouse
    }
guide-buttons =
    { $device ->
       *[mouse] Keyboard
        [touch] Keyboard
        [keys] Keyboard
        [pad] Gamepad
    }
guide-aim = Drag in the oven
guide-pick =
    { $device ->
       *[mouse] Drag, or click each
        [touch] Drag, or tap each
        [keys] Drag, or click each
        [pad] Drag, or click each
    }
guide-quick =
    { $device ->
       *[mouse] Double- or right-click
        [touch] Double-tap
        [keys] Double- or right-click
        [pad] Double- or right-click
    }
guide-carry = Drag it there
guide-fetch = Press on the guest
guide-buy-most =
    { $device ->
       *[mouse] Right-click
        [touch] Keep tapping
        [keys] Right-click
        [pad] Right-click
    }
guide-button = On the screen
guide-buy =
    { $device ->
       *[mouse] Click
        [touch] Tap, then tap again
        [keys] Click
        [pad] Click
    }
guide-pan = Drag
guide-zoom =
    { $device ->
       *[mouse] Wheel
        [touch] Pinch
        [keys] Wheel
        [pad] Wheel
    }
guide-steps =
    { $device ->
       *[mouse] Arrows
        [touch] Arrows
        [keys] Arrows
        [pad] D-pad, sticks
    }
guide-stick = Right stick

# The receipt.
receipt-where = { $name }, day { $n }
receipt-orders = Orders ×{ $n }
receipt-tips = Tips ×{ $n }
receipt-merges = Merge rewards ×{ $n }
receipt-courier = Courier ×{ $n }
receipt-baked = Bagels baked
receipt-hits = Node hits
receipt-lost = Guests who left
receipt-total = Total
receipt-record = Best day yet!
receipt-days = Takings by day
receipt-times = { $n } times yesterday's
receipt-up = { $n } up on yesterday
receipt-down = { $n } down on yesterday
receipt-advice = For tomorrow
advice-robots = The Merger made nothing today. Start the robots each time they are ready.
advice-idle = A full rack stopped the oven for { $n }s. Merge sooner, or use the courier.
advice-exact = Most sales missed the order, and paid only { $inexact }%. An exact one earns a tip too.
advice-lost = Before a guest leaves, offer a larger bagel or another flavour. It pays { $inexact }%.
advice-ripe = A good day's work. Let the largest bagels ripen, and they will pay more.
receipt-thanks = Thank you, come again
receipt-best = Best bagel
receipt-no-sale = Nothing was sold today.
receipt-hearts = Hearts gained: { $n }
receipt-no-hearts = Give regulars just what they order to win their hearts.
receipt-affordable = Skills you can afford: { $n }
receipt-continue = On to the skills

# Between shifts.
tab-skills = Skills
tab-map = Star map
tab-book = Regulars
deck-last-day = Last day: { $n }
deck-needs-skill = Follow the flag to the skill "{ $name }".
deck-open = Open shop
tree-next = Next buy
tree-fit = Fit
tree-level = Level { $level }/{ $most }
tree-cost = { $n } coins
tree-free = Free
tree-affordable = Ready to buy
tree-most = { $how }: { $n } levels for { $cost }
tree-most-how =
    { $device ->
       *[mouse] Right-click
        [touch] Right-click
        [keys] { $key }
        [pad] { $key }
    }
tree-waypoint = On the way to this planet's goal.
tree-tap-again = Tap again
tree-short = { $n } short
tree-locked = Locked
tree-maxed = Mastered
tree-opens-on = Opens on arriving at { $name }
tree-needs = Needs { $name }
map-unknown = Too far to make out yet.
map-skills = { $n } skills open here.
map-menu = Menu
map-goals = Planet goals
map-fly = Fly to { $name }
map-here = The shop is here.
map-arrived = Welcome back!
map-unmet = Meet both goals on { $name } first.
map-behind = You can return once the voyage is over.
arrival-count = Planet { $n } of { $most }
arrival-dough = Dough value ×{ $n }
arrival-dough-more = The flour is finer here, and every bagel sells for more.
arrival-flavour = New: { $name }
arrival-flavour-more = It joins the menu, and guests will ask for it.
arrival-oven = A different oven
arrival-skills = { $n } new skills
arrival-skills-more = Every branch of the tree can grow further.
arrival-on = On to the skills
book-about = From { $home } · loves { $flavour }
book-bond = Bond { $have }/{ $need }
book-best-friend = A friend for life
book-untold = Not told yet.
book-unmet = Someone is waiting at { $name }.
book-total = Hearts in all: { $hearts } · all prices +{ $bonus }

# The ending.
ending-line-1 = The whale took one bite, and the stars went quiet.
ending-line-2 = Everyone you had ever fed had come all this way.
ending-line-3 = "Look back, little baker. See what you have made."
ending-next = Next
ending-free = Keep baking
ending-totals = The voyage
total-time = Time open
total-shifts = Days
total-coins = Coins earned
total-baked = Bagels baked
total-merges = Merges
total-orders = Guests served
total-hearts = Hearts
total-best = Best sale
credits-design = After Jang Joseong's development diary of the same name.
credits-made = Code, pictures, words and music: the Madang project.
credits-fonts = Type: Galmuri, Press Start 2P and NanumSquareRound.
credits-thanks = Thank you for playing!

branch-dough = Dough
branch-oven = Oven
branch-merge = Merging
branch-rack = Rack
branch-guest = Guests
branch-robot = Robots

# When an effect counts.
when-robots_running = while the robots run
when-rack_half_full = while the rack is half full
when-last_hit = on a dough's last hit
when-late_hit = after a dough's first { $late } hits
when-special_node = on flavour, clone and time nodes
when-flavours_match = if both have the same flavour
when-both_half_ripe = if both are half ripe
when-robot_merge = when the Merger does it
when-regular = for regulars
when-stranger = for other guests
when-exact = on exact orders
when-fully_ripe = if fully ripe
when-early = in the first half of a guest's wait
when-tier = at tier { $n } and up
per-rack_flavour = for each flavour on the rack

# A skill's own sentence, as `about-ID`. One that has none takes its first statistic's `explain-`.
about-start = One oven, one ship, six hungry planets.
about-oven_flavour = Dough takes the first flavour it hits and gains value. Guests start naming flavours.
about-dough_multi = More dough in every drop, each with all its hits.
about-guest_seat = One more seat, and regulars feel at home.
about-guest_famous = One more seat, and everyone tips like a regular.
about-merge_cosmos = The last bagel. Someone very large is waiting for it.

# Statistics: each one's name, and what it means.
stat-dough_value = Dough value
explain-dough_value = Dough starts richer, and every hit adds more.
stat-start_dough = Starting dough
explain-start_dough = Extra dough pours from the tray as the shop opens.
stat-hits = Hits to bake
explain-hits = Dough hits more nodes before it is baked.
stat-drop_rate = Drop rate
explain-drop_rate = The dropper works faster.
stat-doughs_per_drop = Dough per drop
explain-doughs_per_drop = More dough in every drop.
stat-third_dough = Chance of one more
explain-third_dough = A drop may bring one more dough.
stat-exact_dough = Dough per exact order
explain-exact_dough = Each exact order puts dough in the tray.
stat-golden_chance = Golden chance
explain-golden_chance = Golden dough is worth ×{ $golden }.
stat-cosmic_dough = Cosmic dough
explain-cosmic_dough = One drop in { $every } adds a golden dough with extra hits.
stat-hit_gain = Gain per hit
explain-hit_gain = Each hit adds this share of the dough's starting value.
stat-flavour_nodes = Nodes per flavour
explain-flavour_nodes = Each flavour on the menu is easier to hit.
stat-flavour_bonus = Flavour bonus
explain-flavour_bonus = Dough gains value as it takes a flavour.
stat-clone_nodes = Clone nodes
explain-clone_nodes = Green nodes that may copy the dough that hits them.
stat-clone_chance = Clone chance
explain-clone_chance = Clone nodes copy dough more often.
stat-clone_value = Clone value
explain-clone_value = A copy is worth more than its original.
stat-time_nodes = Time nodes
explain-time_nodes = Hourglass nodes that make the shift longer.
stat-time_gain = Time per hit
explain-time_gain = Each hit on a time node adds more.
stat-time_cap = Most overtime
explain-time_cap = Time nodes keep the shop open longer.
stat-echo = Echo
explain-echo = Clone and time nodes each do both jobs.
stat-glow_nodes = Glowing nodes
explain-glow_nodes = A glowing node gives ×{ $glow } gain.
stat-merge_bonus = Merge bonus
explain-merge_bonus = A merge adds this to the two bagels' value.
stat-merge_value = Merged value
explain-merge_value = Multiplies what a merge makes.
stat-merge_reward = Merge reward
explain-merge_reward = Merging by hand pays this share of the result in coins.
stat-top_tier = Top tier
explain-top_tier = Merge one tier higher. Guests order bigger, too.
stat-batch_merge = Batch merge
explain-batch_merge = A quick merge takes every like-flavoured pair of its tier.
stat-perfect_chance = Perfect chance
explain-perfect_chance = A perfect merge is worth ×{ $perfect }.
stat-offcut_chance = Offcut chance
explain-offcut_chance = A merge may put a dough in the tray.
stat-keep_ripe = Ripeness kept
explain-keep_ripe = A merged bagel keeps some of its parts' ripeness.
stat-rack_slots = Rack slots
explain-rack_slots = More room to merge and to ripen.
stat-cellar_slots = Cellar slots
explain-cellar_slots = Wooden slots where bagels ripen ×{ $cellar } as fast.
stat-chute = Chute places
explain-chute = More bagels can queue before the dropper stops.
stat-ripe_bonus = Ripe bonus
explain-ripe_bonus = A bagel sells for more as its ring fills.
stat-ageing_rate = Ageing speed
explain-ageing_rate = Bagels ripen sooner.
stat-ripe_cap = Most ripeness
explain-ripe_cap = Bagels go on ripening past full.
stat-overnight = Overnight
explain-overnight = Everything left on the rack is ripe by morning.
stat-price = Price
explain-price = Bagels sell for more.
stat-tip = Tip
explain-tip = Guests tip when they get exactly their order.
stat-bond = Bond gain
explain-bond = Regulars warm to you sooner. Each heart raises all prices.
stat-heart_price = Price per heart
explain-heart_price = Each heart raises all prices further.
stat-gift_chance = Gift chance
explain-gift_chance = A regular may pay ×{ $gift }.
stat-patience = Patience
explain-patience = Guests wait longer.
stat-arrival_rate = Guests
explain-arrival_rate = Free seats fill sooner.
stat-regular_chance = Regular chance
explain-regular_chance = More of your guests are regulars.
stat-seats = Seats
explain-seats = More guests at once.
stat-merger = Merger
explain-merger = While it runs, it merges small bagels and spares those that guests want.
stat-kneader = Kneader
explain-kneader = While it runs, it kneads extra dough for the tray.
stat-aimer = Aimer
explain-aimer = While it runs, it aims at the flavour most wanted.
stat-fan = Fan
explain-fan = While it runs, bagels ripen ×{ $fan } as fast.
stat-merger_reach = Merger's top tier
explain-merger_reach = The Merger picks up bigger bagels.
stat-run_time = Run time
explain-run_time = The robots work longer.
stat-recharge_rate = Recharge speed
explain-recharge_rate = The robots are ready again sooner.
stat-robot_speed = Robot speed
explain-robot_speed = The Merger and the Kneader work faster.
stat-teamwork = Recharge cut
explain-teamwork = Each robot merge shortens the next recharge.

# Skills, as `skill-ID`. One that has no name here is called after its effect.
skill-start = Adventure Begins
skill-dough_value1 = Dough Value I
skill-dough_start1 = Morning Batch I
skill-dough_chewy = Chewy
skill-dough_hits1 = Hits I
skill-dough_extra = Extra Dough
skill-dough_speed1 = Drop Speed I
skill-dough_multi = Multi-Dough
skill-dough_value2 = Dough Value II
skill-dough_gold = Golden Dough
skill-dough_value3 = Dough Value III
skill-dough_hits2 = Hits II
skill-dough_spring = Spring
skill-dough_hits3 = Hits III
skill-dough_start2 = Morning Batch II
skill-dough_speed2 = Drop Speed II
skill-dough_triple = Triplets
skill-dough_cosmic = Cosmic Dough
skill-oven_gain1 = Hit Gain I
skill-oven_flavour = Flavour Node
skill-oven_clone = Clone Node
skill-oven_chance1 = Clone Chance I
skill-oven_time = Time Node
skill-oven_time1 = Overtime I
skill-oven_echo = Echo
skill-oven_gain2 = Hit Gain II
skill-oven_hot = Hot Nodes
skill-oven_gain3 = Hit Gain III
skill-oven_rich1 = Rich Flavour I
skill-oven_spread = More Flavour
skill-oven_rich2 = Rich Flavour II
skill-oven_twin = Plump Clones
skill-oven_chance2 = Clone Chance II
skill-oven_time2 = Overtime II
skill-oven_nova = Supernova
skill-merge_value1 = Merge Value I
skill-merge_coin1 = Merge Reward I
skill-merge_tier1 = Tier I
skill-merge_big = Hefty
skill-merge_match1 = Same Flavour I
skill-merge_aged = Aged Pair
skill-merge_batch = Batch Merge
skill-merge_tier2 = Tier II
skill-merge_perfect = Perfect Merge
skill-merge_tier3 = Tier III
skill-merge_match2 = Same Flavour II
skill-merge_offcut = Offcuts
skill-merge_master = Artisan
skill-merge_value2 = Merge Value II
skill-merge_coin2 = Merge Reward II
skill-merge_value3 = Merge Value III
skill-merge_cosmos = Cosmic Bagel
skill-rack_slots1 = Capacity I
skill-rack_ripe1 = Ageing I
skill-rack_chute = Chute
skill-rack_display = Display
skill-rack_quick1 = Quick Ageing I
skill-rack_keep = Keep Ripe
skill-rack_cellar = Cellar Row
skill-rack_slots2 = Capacity II
skill-rack_night = Overnight
skill-rack_slots3 = Capacity III
skill-rack_aroma = Aroma
skill-rack_variety = Assortment
skill-rack_glaze = Glaze
skill-rack_ripe2 = Ageing II
skill-rack_quick2 = Quick Ageing II
skill-rack_ripe3 = Ageing III
skill-rack_vintage = Vintage
skill-guest_tip1 = Tips I
skill-guest_bond1 = Bond I
skill-guest_wait = Soft Seats
skill-guest_prompt = Prompt
skill-guest_flow1 = Buzz I
skill-guest_coupon = Coupons
skill-guest_seat = Regulars' Seat
skill-guest_tip2 = Tips II
skill-guest_exact = Just Right
skill-guest_tip3 = Tips III
skill-guest_bond2 = Bond II
skill-guest_friend = Friendship
skill-guest_gift = Gifts
skill-guest_price1 = Price I
skill-guest_flow2 = Buzz II
skill-guest_price2 = Price II
skill-guest_famous = Landmark
skill-robot_merger = Merger
skill-robot_run1 = Run Time I
skill-robot_fast1 = Motor I
skill-robot_reach1 = Long Arm I
skill-robot_kneader = Kneader
skill-robot_charge1 = Recharge I
skill-robot_team = Teamwork
skill-robot_aimer = Aimer
skill-robot_stoke = Stoker
skill-robot_fan = Fan
skill-robot_fast2 = Motor II
skill-robot_reach2 = Long Arm II
skill-robot_fine = Precision
skill-robot_run2 = Run Time II
skill-robot_charge2 = Recharge II
skill-robot_run3 = Run Time III
skill-robot_crew = Full Crew

# The regulars. Each heart shows one more line of a story.
regular-snail = Farmer Snail
story-snail-1 = I set off when I smelled your oven. That was last spring.
story-snail-2 = This flour is from my field. I know every stalk by name.
story-snail-3 = I had never left the farm. Well, I never left the house, either.
story-snail-4 = My wife said I'd be late for the stars. I carry her seeds with me.
story-snail-5 = I planted one wherever we stopped. Look back: a road of wheat.
regular-owl = Post Owl
story-owl-1 = Breakfast, please. Yes, at dusk. I work nights.
story-owl-2 = Nine thousand letters, and not one lost. One is merely late.
story-owl-3 = It is addressed "To whoever is farthest from home." No postcode.
story-owl-4 = Your shop goes farther than my route. May I ride on the chimney?
story-owl-5 = It was for an old probe. It read it twice. Delivered, at last.
regular-crab = Miner Crab
story-crab-1 = Dig salt all day, and what do I fancy after? More salt!
story-crab-2 = All my tunnels run sideways. The foreman has given up.
story-crab-3 = Found a seashell down there. So this moon had a sea, once.
story-crab-4 = Never seen a wave. I hold the shell up and listen, on my breaks.
story-crab-5 = Your kettle, boiling the dough. That's the sound! That's the sea!
regular-moth = Lamplighter Moth
story-moth-1 = Sorry, I didn't mean to come in. Your oven is just so bright.
story-moth-2 = I light the lamps on the dark side. Leaving each one is the hard part.
story-moth-3 = Can you keep a secret? I took the job because I'm afraid of the dark.
story-moth-4 = My lamp blew out on the way here. I saw the stars for the first time.
story-moth-5 = I came with no lamp today. I knew where the warm window was.
regular-jelly = Jelly Poet
story-jelly-1 = O bagel! O round... round thing! No. Don't write that down.
story-jelly-2 = The critics say they can see right through me. How unkind. How true.
story-jelly-3 = My great poem lacks its middle line. It has for eleven years.
story-jelly-4 = You leave out the middle on purpose? And people pay for it?
story-jelly-5 = I published it with the hole in. Everyone finds their own line there.
regular-fox = Comet Fox
story-fox-1 = To go, please! I'm only passing. I'm always only passing.
story-fox-2 = People wish on my tail. I write them all down, just in case.
story-fox-3 = I come round every 76 years. Friends are never where I left them.
story-fox-4 = I bent my orbit a little to follow you. Don't tell the astronomers.
story-fox-5 = I made a wish of my own, for once. So... to eat in, please.
regular-gecko = Racer Gecko
story-gecko-1 = Four seconds! Nice pit stop. Ever thought of going pro?
story-gecko-2 = Three hundred laps of the rings, and second place every time.
story-gecko-3 = I lost my tail on the last bend. It finished ahead of me.
story-gecko-4 = You let a bagel just sit there, and it gets better? By waiting?
story-gecko-5 = I drove one lap slowly. Came last. Did you know the rings smell sweet?
regular-bear = Clockmaker Bear
story-bear-1 = Your bell is two seconds slow. The bagel, however, is punctual.
story-bear-2 = I wind the rings each morning. Someone has to, or they stop.
story-bear-3 = I have not hibernated in forty years. Who would do the winding?
story-bear-4 = I dozed off by your oven for a week. The rings kept turning. Hm.
story-bear-5 = Take my watch. Wake me in spring, or when the next batch is done.
regular-penguin = Chef Penguin
story-penguin-1 = I am not a customer. I am inspecting. Another, for the inspection.
story-penguin-2 = My restaurant has three stars. Real ones. They melt the terrace.
story-penguin-3 = I tried your recipe ninety times. What are you leaving out?
story-penguin-4 = You choose each one for the guest? I have never seen my guests.
story-penguin-5 = I knocked down my kitchen wall. They smile when they chew! Who knew?
regular-yeti = Shy Yeti
story-yeti-1 = ...One, please. If it's no trouble. Sorry.
story-yeti-2 = All the photos of me are blurry. It's because I tremble.
story-yeti-3 = Some people say I don't exist. It seemed rude to argue.
story-yeti-4 = You remembered my order. So I must really be here.
story-yeti-5 = I knitted scarves for everyone. Could we take a photo? I'll hold still.
regular-whale = Star Whale
story-whale-1 = Little oven, I heard you ringing from six worlds away.
story-whale-2 = I am older than the light here. I have been peckish for most of it.
story-whale-3 = When the universe was new it was warm, and it rose, like dough.
story-whale-4 = They all fear the Great Hole. No one swims far enough to see its crust.
story-whale-5 = Yes, little baker. All of it. It has been a bagel all along.
regular-probe = Old Probe
story-probe-1 = OBJECT FOUND. ROUND. WARM. REQUESTING A SAMPLE.
story-probe-2 = MISSION: FIND LIFE. I HAVE FOUND A QUEUE. IT WILL DO.
story-probe-3 = I REPORT HOME DAILY. LAST REPLY: 40,000 YEARS AGO.
story-probe-4 = AN OWL BROUGHT A LETTER. IT SAYS: WELL DONE. YOU MAY REST.
story-probe-5 = FINAL REPORT. DISTANCE FROM HOME: ZERO. THE USUAL, PLEASE.
