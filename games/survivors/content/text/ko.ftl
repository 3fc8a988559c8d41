game-title = 첫닭 울 때까지
game-tagline = 달리고, 멈추고, 터뜨려라.
control-reroll = 다시 뽑기
control-skip = 넘기기
control-previous-page = 이전 쪽
control-next-page = 다음 쪽
door-night = { $time }에 멈춘 밤
door-record = 밤 { $runs }번 · 새벽 { $clears }번
title-continue = 이어 하기 ({ $time })
title-tutorial = 배워 보기

## Options

option-numbers = 피해 숫자
option-numbers-all = 모두
option-numbers-notable = 큰 것만
option-numbers-none = 끔
option-opacity = 내 무기 효과
option-opacity-full = 진하게
option-opacity-soft = 옅게
option-opacity-faint = 아주 옅게
option-offers = 레벨이 오르면
option-offers-slow = 느려짐
option-offers-pause = 멈춤

## Common words and units

coins = 엽전
spirit = 혼백
health = 체력
none = 없음
unit-seconds = { $n }초
unit-per-second = { $n }/초
# Each unit of a large number is this many times the one before.
large-step = 10000
large-first = { $n }만
large-second = { $n }억
side-yin = 음
side-yang = 양
band-extreme_yin = 극음
band-yin = 음
band-harmony = 조화
band-yang = 양
band-extreme_yang = 극양

## During a run

hud-level = Lv.{ $n }
hud-resonance = 공명
hud-taegeuk = 태극 공명
hud-armed = 멈추면 터진다!
hud-settling = 그대로 버텨라!
hud-in-reach = 범위 안 { $n }마리
hud-doom = 즉사! 해골 밖으로 피하라
hud-cockcrow = 첫닭까지
hint-move = 움직이세요. 무기는 저절로 나갑니다.
hint-move-mouse = 가고 싶은 쪽을 누르고 계세요. 무기는 저절로 나갑니다.
hint-move-touch = 아무 데나 끌어서 움직이세요. 무기는 저절로 나갑니다.
hint-move-pad = 왼쪽 스틱으로 움직이세요. 무기는 저절로 나갑니다.
hint-gather = 푸른 넋을 주워 레벨을 올리세요.
hint-lean = 달리며 싸우면 음양이 한쪽으로 기웁니다.
hint-charge = 기울수록 강해지고, 공명이 빨리 찹니다.
hint-centre = 멈춰 서면 안전한 조화로 돌아옵니다.
hint-lure = 공명이 찼습니다. 귀신을 원 안으로 모으세요.
hint-stop = 공명이 찼습니다. 손을 떼고 멈추세요!
hint-settle = 그대로! 조화에 들면 터집니다.
hint-practice = 귀신을 끌어모은 뒤 터뜨려 보세요.
hint-boss = 장단을 듣고, 붉은 빗금을 피하세요.
news-aim = { $n }에 동이 튼다. 첫닭이 울 때까지 살아남아라.
news-boss = { JOSA($name, "이") } 나타났다!
news-boss-down = { JOSA($name, "을") } 물리쳤다!
news-captured = { JOSA($name, "을") } 부적에 봉인했다!
news-escaped = { JOSA($name, "이") } 봉인을 뿌리쳤다. 다음엔 더 쉽다.
news-ring = 에워싸인다! 빈틈으로 빠져나가라
news-wall = 귀신 떼가 벽처럼 밀려온다!
news-pincer = 양쪽에서 조여 온다!
news-elite = 덩치 큰 놈이 궤짝을 지고 왔다
news-ready = 궤짝을 열면 { JOSA($name, "이") } 진화한다!
news-ally = { JOSA($name, "이") } 부적에서 나와 함께 싸운다!
news-revived = 환생꽃이 피었다
news-dawn = 동이 튼다. 끝까지 버텨라!
news-cockcrow = 꼬끼오!
news-quiz-right = 참이로다.
news-quiz-wrong = 거짓이로다!
news-quiz-silent = 입을 다문 죄를 묻겠노라!
notice-item = { $name }: { $gift }
notice-gear = 장비를 얻었다! 산막에서 입을 수 있다.
notice-post = 장승이 깨어났다. 곁에 있으면 공명이 빨리 찬다.
notice-burst = 공명 폭발 ×{ $n }
notice-taegeuk = 태극 공명 ×{ $n }
quiz-carried_weapon = 네가 든 무기는 무엇이냐?
quiz-missing_weapon = 네게 없는 무기는 무엇이냐?
quiz-starting_weapon = 처음 들고 온 무기는 무엇이냐?
quiz-highest_weapon = 가장 높이 키운 무기는 무엇이냐?
quiz-carried_passive = 네가 지닌 물건은 무엇이냐?
quiz-missing_passive = 네게 없는 물건은 무엇이냐?
quiz-character = 너는 누구냐?
quiz-soul = 네가 모시는 영혼은 누구냐?
quiz-curse = 네가 짊어진 저주는 무엇이냐?
quiz-slain_boss = 오늘 밤 네가 쓰러뜨린 자는 누구냐?
quiz-most_slain_enemy = 가장 많이 벤 것은 무엇이냐?
quiz-level = 네 레벨은 몇이냐?
quiz-weapon_count = 무기를 몇이나 들었느냐?
quiz-passive_count = 물건을 몇이나 지녔느냐?

## Cards and chests

cards-heading = 레벨 업! 하나를 고르세요
cards-heading-pad = 레벨 업! 십자키로 고르고 A
cards-heading-exposed = 레벨 업! 적은 계속 옵니다
cards-heading-more = 레벨 업! (+{ $n })
cards-replace = 내려놓을 무기를 고르세요
cards-new = 신규!
cards-swap = 바꾸기
cards-idle = 효과 없음
cards-at-once = 즉시
cards-level = Lv.{ $from }→{ $to }
cards-yang = 양 { $n }
cards-yin = 음 { $n }
cards-partner = 진화 짝: { $name }
cards-partner-held = 진화 짝: { $name } (있음)
cards-becomes = { $name } Lv.{ JOSA($level, "으로") } 바뀝니다
cards-skip = 넘기기
cards-reroll = 다시 뽑기 { $n }
chest-heading = 보물 궤짝
chest-evolved = { JOSA($name, "이") } 진화했다!
chest-take = 챙기기
gift-heal = 체력을 { $n } 되찾습니다.
gift-coins = 엽전 { $n }닢을 얻습니다.
gift-resonance = 공명이 { $n } 찹니다.
gift-magnet = 흩어진 넋을 모두 끌어옵니다.
gift-stun = 모든 적을 { $n }초 동안 기절시킵니다.
gift-blast = 화면의 모든 적에게 피해를 { $n } 줍니다.

## Pause

pause-where = { $name } { $time }
pause-title = 저장하고 나가기
pause-retreat = 물러나기
pause-retreat-sure = 정말 끝낼까요?
pause-weapons = 무기와 진화
pause-passives = 지닌 물건
pause-no-passives = 아직 없습니다.
pause-taegeuk = 음양을 갖춰 태극 공명이 터집니다
pause-no-taegeuk = 음과 양 무기를 { $n }개씩 들면 태극 공명
pause-level = Lv.{ $level }/{ $most }
pause-needs-chest = 궤짝을 열면 진화!
pause-needs-passive = { JOSA($name, "이") } 필요
pause-needs-levels = { $n }레벨 더
pause-needs-both = { $n }레벨 더, { JOSA($name, "이") } 필요

## Settlement

end-cleared = 첫닭이 울었다
end-cleared-line = { $name }에 아침이 왔습니다.
end-sealed-line = 우두머리를 모두 꺾고 { $name }의 인장을 얻었습니다.
end-lesson = 채비를 마쳤다
end-lesson-line = 이제 진짜 밤이 기다립니다.
end-retreated = 물러났다
end-retreated-line = { $name }에서 몸을 뺐습니다.
end-died = 밤에 삼켜졌다
end-by = { $name }에게 쓰러졌습니다.
end-by-doom = { $name }의 즉사 장판을 벗어나지 못했습니다.
end-by-quiz = { $name }의 물음에 바르게 답하지 못했습니다.
end-time = 버틴 시간
end-time-best = 버틴 시간 (최고!)
end-level = 레벨
end-kills = 처치
end-bursts = 공명 폭발
end-bosses = 우두머리
end-most-alive = 가장 큰 무리
end-coins-found = 주운 것
end-coins-time = 버틴 값
end-coins-clear = 밤을 넘긴 값
end-coins-sold = 넘친 장비
end-coins-stage = 장소 배율
end-damage = 준 피해
end-dps = 초당 피해
end-peak = 최고 { $n }
end-gauge = 음양의 흐름
end-gear = 장비
end-captures = 봉인
end-unlocked = 새로 열림: { $names }
end-unlocked-many = 새로 열린 것 { $n }가지가 산막에서 기다립니다!
tip-burst = 계속 움직이다가 공명이 차면 멈춰 보세요.
tip-evolve = 최고 레벨 무기와 진화 짝을 갖추고 궤짝을 여세요.
tip-shrine = 산막의 사당에 엽전을 올리면 강해집니다.
tip-save = 엽전 { $n }닢만 더 모으면 사당에 올릴 수 있습니다.
end-retry = 다시 하기
end-camp = 산막으로

## Camp

camp-title = 처음으로
camp-depart = 채비
camp-shrine = 사당
camp-gear = 장비
camp-souls = 영혼
camp-bestiary = 도감
camp-arms = 무기
camp-goals = 목표
camp-begin = 밤길에 나선다
camp-character = 인물
camp-stage = 장소
camp-soul = 영혼
camp-curses = 저주
camp-summon = 소환수
camp-leans-yang = 양으로 시작
camp-leans-yin = 음으로 시작
camp-best = 최고 기록
camp-clears = 넘긴 밤 { $n }번
camp-sealed = 인장 · 넘긴 밤 { $n }번
camp-curses-about = 저주는 겹쳐 걸 수 있습니다. 혼백은 저주를 건 밤에만 얻습니다.
camp-curse-cleared = 이겨 낸 저주
camp-summon-about = 첫 우두머리가 나오거나 체력이 { $share } 아래로 떨어지면 한 번 나타나 { $seconds }초 동안 싸웁니다.
camp-capture-about = 봉인 부적을 지니면 쓰러뜨린 요괴가 가끔 봉인됩니다. 봉인한 요괴는 다음 밤에 불러낼 수 있습니다.
camp-stock = 보유 { $n }
camp-maxed = 최대
camp-rank = { $rank }/{ $most }단계
camp-shrine-about = 사당에 올린 엽전은 모든 밤, 모든 인물을 돕습니다. 언제든 고스란히 돌려받을 수 있습니다.
camp-refund = 엽전 { $n }닢 모두 돌려받기
camp-souls-about = 모신 영혼은 공명이 터질 때마다 힘을 보탭니다. 혼백은 저주를 건 밤에 얻습니다.
camp-soul-power = 위력
camp-soul-price = 혼백 { JOSA($n, "으로") } 모실 수 있습니다
camp-revival-about = 하룻밤에 한 번, 쓰러져도 체력 { JOSA($n, "으로") } 다시 일어납니다.
camp-worn = 입은 것
camp-bag = 봇짐
camp-gear-about = 우두머리가 장비를 떨어뜨립니다. 같은 벌을 갖춰 입으면 힘이 더해집니다. 봇짐이 넘치면 가장 못한 것부터 팔립니다.
camp-gear-level = { $grade } · iLv.{ $level }
camp-against-worn = 입은 것과 견주면
camp-wear = 입기
camp-take-off = 벗기
camp-forge = 벼리기 (iLv +1)
camp-reroll = 덧효과 바꾸기
camp-lock = 잠그기
camp-unlock = 잠금 풀기
camp-sell = 엽전 { $n }닢에 팔기
camp-sealed-count = 봉인 { $n }/{ $all }
camp-unknown = ???
camp-unmet = 아직 쓰러뜨린 적이 없습니다.
camp-damage-against = 이 요괴에게 주는 피해
camp-next-at = { $n }번 봉인하면
camp-first-capture = 봉인하면 공격력
camp-choose-summon = 누르면 소환수로 데려갑니다.
camp-summoned = 다음 밤에 함께 갑니다.
camp-recipe = Lv.{ $level }에 { JOSA($name, "을") } 지니고 궤짝을 열면 진화합니다.
camp-pulls-yang = 맞힐 때마다 양으로 { $n }
camp-pulls-yin = 맞힐 때마다 음으로 { $n }
camp-next-goal = 다음 목표
camp-goal-opens = { $goal } → { $name }
camp-locked = 여는 법: { $goal }
camp-new-character = 새 인물이 찾아왔다!
camp-new-stage = 새 길이 열렸다!
camp-new-curse = 새 저주가 깨어났다!
camp-news-seen = 계속
slot-hat = 머리
slot-robe = 옷
slot-belt = 띠
slot-trinket = 노리개
grade-0 = 범품
grade-1 = 상등품
grade-2 = 명품
unlock-slay = { $name } 물리치기
unlock-clear = { $name }의 밤 넘기기
unlock-dwell = 하룻밤에 { $band }에서 { $seconds }초 보내기
unlock-bursts = 하룻밤에 태극 공명 { $n }번 터뜨리기
unlock-runs = { $time } 넘게 버틴 밤 { $n }번 ({ $done }/{ $n })
unlock-curses = 다른 저주 모두 이겨 내기
skill-pounce = 가장 튼튼한 적 { $n }마리를 덮칩니다.
skill-dance = 둘레의 적이 { $n }초 동안 넋 놓고 춤춘 뒤 피해를 입습니다.
skill-flowers = { $seconds }초 동안 꽃밭이 적을 해치고, 초마다 체력을 { $n } 채웁니다.
skill-riders = 기병 { $n }기가 바라보는 쪽을 휩씁니다.
skill-gale = 넋을 모두 끌어오고, { $seconds }초 동안 대기 시간이 { $n } 줄어듭니다.

## What an effect changes

effect-only = { $kind } { $stat }
effect-still = 멈추면 { $stat }
kind-projectile = 투사체
kind-area = 범위 무기
kind-melee = 근접
kind-orbit = 궤도
kind-fire = 화염
kind-piercing = 꿰뚫는 무기
kind-field = 장판
kind-poison = 독
stat-attack = 공격력
stat-yin_yang = 피해
stat-equip = 피해
stat-set_damage = 피해
stat-dot_damage = 지속 피해
stat-crit = 치명타 확률
stat-crit_multiplier = 치명타 배율
stat-max_hp = 최대 체력
stat-regen = 체력 회복
stat-drain = 체력 소모
stat-healing = 회복량
stat-damage_taken = 받는 피해
stat-speed = 이동 속도
stat-magnet = 줍는 범위
stat-xp = 경험치
stat-coins = 엽전
stat-capture = 봉인 확률
stat-resonance = 공명
stat-burst_radius = 공명 범위
stat-soul_casts = 영혼 기술 횟수
stat-chill = 주변 적 둔화
stat-rerolls = 다시 뽑기
stat-cards = 카드 수
stat-card_limit = 카드 수 한도
stat-weapon_slots = 무기 칸
stat-enemy_hp = 적 체력
stat-sight = 시야
stat-rising = 적 부활 확률
stat-cooldown = 대기 시간
stat-attack_speed = 공격 속도
stat-area = 범위
stat-shots = 개수
stat-pierce = 관통
stat-bounces = 튕김
stat-shot_size = 크기
stat-shot_speed = 속도
stat-blast = 폭발 범위
stat-knockback = 밀치기
stat-duration = 지속 시간
stat-control_time = 둔화 시간
stat-heal_on_hit = 적중 회복
partial-shots = 추가 발사율
partial-pierce = 추가 관통률
partial-bounces = 추가 튕김률

## A weapon's own figures

figure-damage = 피해
figure-cooldown = 대기
figure-shots = 개수
figure-pierce = 관통
figure-bounces = 튕김
figure-leaps = 연쇄
figure-size = 크기
figure-radius = 범위
figure-arc = 각도
figure-range = 사거리
figure-speed = 속도
figure-blast = 폭발
figure-knockback = 밀치기
figure-slow = 둔화
figure-slow_time = 둔화 시간
figure-stun = 기절
figure-fear = 공포
figure-frailty = 약화
figure-boss_frailty = 우두머리 약화
figure-boss_bonus = 우두머리 피해
figure-rear_cuts = 뒤 베기
figure-tick_damage = 지속 피해
figure-tick_interval = 피해 간격
figure-duration = 지속 시간
figure-heal = 회복

## Heroes

name-exorcist = 퇴마사
about-exorcist = 갓 하나, 부적 한 뭉치. 귀신 든 마을이면 삯도 묻지 않고 간다.
name-shaman = 무당
about-shaman = 방울 소리로 넋을 달래고, 달래지지 않는 넋은 쫓아낸다.
name-constable = 포졸
about-constable = 통금을 어긴 자는 산 자든 죽은 자든 잡아들인다.
name-scholar = 선비
about-scholar = 괴력난신은 논하지 않는다. 다만 붓으로 지울 뿐.
name-hunter = 착호갑사
about-hunter = 범을 기다리던 밤에 비하면 이 밤은 짧다.
name-dancer = 검무꾼
about-dancer = 장단만 있으면 어디든 춤판이다. 구경꾼이 귀신이라도.

## Weapons

name-talisman = 부적
about-talisman = 가까운 적을 쫓아 날아갑니다.
name-bell = 방울
about-bell = 둘레의 적을 울려 밀어냅니다.
name-club = 육모방망이
about-club = 앞을 크게 후려쳐 날립니다.
name-brush = 붓
about-brush = 한 획이 여럿을 꿰뚫습니다.
name-torch = 횃불
about-torch = 던진 자리가 불바다가 됩니다.
name-crossbow = 쇠뇌
about-crossbow = 멀리까지 꿰뚫는 강한 한 발.
name-horn = 풍각
about-horn = 바람으로 멀리 밀고 늦춥니다.
name-ginseng = 산삼
about-ginseng = 선 자리에 독안개를 남깁니다.
name-wisp = 도깨비불
about-wisp = 둘레를 돌며 닿는 적을 태웁니다.
name-twin_blades = 쌍칼
about-twin_blades = 코앞의 적을 쉴 새 없이 벱니다.
name-haegeum = 해금
about-haegeum = 넓게 퍼지는 가락이 적을 늦춥니다.
name-sling = 돌팔매
about-sling = 사방으로 돌을 흩뿌립니다.

## Evolutions

name-chain_talisman = 연쇄 부적
about-chain_talisman = 부적이 적에서 적으로 옮겨붙습니다.
name-gut_ritual = 굿판
about-gut_ritual = 졸개가 쏜 탄을 삼키는 굿판. 멈추면 넓어집니다.
name-moon_glaive = 월도
about-moon_glaive = 한 바퀴를 베고, 이따금 초승달을 날립니다.
name-four_idioms = 사자성어
about-four_idioms = 일망타진. 모으고, 묶고, 내치고, 끝냅니다.
name-wildfire = 방화
about-wildfire = 불타 죽은 자리에서 새 불이 번집니다.
name-singijeon = 신기전
about-singijeon = 불화살이 한 줄로 쏟아지며 터집니다.
name-typhoon = 태풍
about-typhoon = 회오리가 적을 쓸어 담았다가 내던집니다.
name-poison_jar = 장독
about-poison_jar = 냄새로 꾀어 모은 뒤 깨져 독을 뒤집어씌웁니다.
name-wisp_dance = 귀화난무
about-wisp_dance = 적을 밀어내는 두 불고리. 멈추면 몸을 감쌉니다.
name-swallow_flurry = 비연합
about-swallow_flurry = 가장 센 적에게 파고들고, 우두머리를 깊이 벱니다.
name-hell_song = 지옥곡
about-hell_song = 듣고도 살아남은 것은 달아납니다.
name-stone_rain = 천석투
about-stone_rain = 하늘에서 돌이 쏟아져 기절시킵니다.

## Passives

name-ink = 먹물
name-salt = 소금
name-chain = 쇠사슬
name-paper = 한지
name-oil = 기름
name-gunpowder = 화약
name-wind_chime = 풍경
name-viper = 독사
name-flint = 부싯돌
name-leather_strap = 가죽끈
name-rosin = 송진
name-pouch = 주머니
name-seal_charm = 봉인 부적
about-seal_charm = 쓰러뜨린 요괴를 봉인해 다음 밤에 부립니다.
name-coin_purse = 엽전 주머니
about-coin_purse = 사당에 올릴 엽전이 늘어납니다.
name-straw_shoes = 짚신
about-straw_shoes = 밤길은 발이 가벼워야 합니다.
name-tonic = 보약
about-tonic = 쓰지만 몸에는 좋습니다.
name-compass = 윤도
about-compass = 바늘이 넋을 가리킵니다.
name-mirror = 명두
about-mirror = 귀신의 급소를 비춥니다.
name-brigandine = 두정갑
about-brigandine = 천 아래 쇠가 숨어 있습니다.
name-taegeuk_fan = 태극선
about-taegeuk_fan = 공명에 부채질을 합니다.

## Things that act at once, and other sources of damage

name-rice_cake = 떡
name-lodestone = 지남석
name-gong = 징
name-red_beans = 팥
name-samgyetang = 삼계탕
name-coin = 엽전 꾸러미
name-coins = 노잣돈
name-heal = 숨 고르기
name-magnet = 넋 부르기
name-resonance = 추임새
name-burst = 공명 폭발
name-brazier = 화로

## Souls

name-sangun = 산군
about-sangun = 산의 주인. 제 산에서 설치는 것을 두고 보지 않는다.
name-cheoyong = 처용
about-cheoyong = 역신도 그 춤 앞에서는 무릎을 꿇었다.
name-bari = 바리
about-bari = 버림받고도 저승 끝까지 가서 살릴 꽃을 꺾어 왔다.
name-janggun = 장군
about-janggun = 죽어서도 군령을 거두지 않았다.
name-yeongdeung = 영등
about-yeongdeung = 이월 바람을 타고 와서 온 마을을 뒤집어 놓는다.
name-revival = 환생꽃

## Places

name-tutorial = 첫걸음
about-tutorial = 달리고, 멈추고, 터뜨리는 법을 배우는 짧은 밤.
name-village = 귀곡 마을
about-village = 밤마다 곡소리가 나는 마을. 눈을 뜬 장승 곁에서는 공명이 빨리 찹니다.
name-river = 삼도천
about-river = 이승과 저승 사이의 강. 여울은 모두의 발을 잡고 음으로 끌어당깁니다.
name-palace = 폐궁
about-palace = 주인 잃은 궁궐. 화로는 적을 태우고 양을 돋웁니다.
name-parade = 백귀야행
about-parade = 닭이 울지 않는 밤. 귀신은 끝없이 불어나고, 남는 것은 기록뿐입니다.

## Enemies

name-japgwi = 잡귀
about-japgwi = 제삿밥을 못 얻어먹은 넋. 하나는 우습지만 혼자 오는 법이 없다.
name-egg_ghost = 달걀귀신
about-egg_ghost = 눈도 코도 없어 앞만 보고 구른다. 한 걸음 비키면 그만이다.
name-dokkaebi = 도깨비
about-dokkaebi = 헌 빗자루가 씨름을 걸어온다. 덤빌 길을 미리 일러 주는 것이 예의다.
name-maiden = 처녀귀신
about-maiden = 못다 한 말이 한이 되었다. 멀찍이 서서 곡소리를 날린다.
name-eoduksini = 어둑시니
about-eoduksini = 쳐다볼수록 커지는 어둠. 양기가 오르면 곱절로 부푼다.
name-bulgasari = 불가사리
about-bulgasari = 쇠를 먹고 자란 짐승. 꿰뚫리지도, 밀려나지도 않는다.
name-fox = 여우
about-fox = 쫓아오지 않는다. 갈 길을 알고 먼저 가서 기다린다.
name-drowned = 물귀신
about-drowned = 혼자 가라앉기는 억울하다. 발밑에 물결이 일면 뛰어라.
name-patrol = 순라귀
about-patrol = 궁이 무너진 줄도 모르고 줄 맞춰 순라를 돈다.
name-changgwi = 창귀
about-changgwi = 범에게 먹혀 범의 종이 되었다. 곁의 귀신들을 재촉한다.
name-reaper = 저승사자
about-reaper = 명부에 적힌 이름은 놓치지 않는다. 걷는 수고조차 하지 않는다.
name-haetae = 해태
about-haetae = 옳고 그름을 가리던 돌짐승. 이마는 단단하니 뒤를 노려라.
name-lost_soul = 망자

## Bosses

name-ghost_king = 귀왕
about-ghost_king = 잡귀들의 임금. 귀화의 고리에는 늘 빈틈이 하나 있다.
name-gumiho = 천년 구미호
about-gumiho = 사람이 되기까지 하룻밤이 모자랐다. 꼬리는 한 박에 하나씩 불을 뿜는다.
name-gatekeeper = 저승문지기
about-gatekeeper = 금을 긋고 이쪽과 저쪽을 가른다. 징이 울리면 금을 넘어라.
name-river_lord = 삼도천 주인
about-river_lord = 뱃삯 없는 자는 건네주지 않는다. 물살이 그의 손발이다.
name-yeomra = 염라대왕
about-yeomra = 모든 것을 알면서 굳이 묻는다. 거짓은 죽음이다.
name-underworld_gate = 저승의 문
about-underworld_gate = 망자를 삼켜 갈라진 틈을 메운다. 동트기 전에 부숴야 한다.
name-kings_shadow = 왕의 그림자
about-kings_shadow = 임금이 떠난 뒤에도 남았다. 그림자가 있는 쪽이 진짜다.
name-deposed_king = 폐왕
about-deposed_king = 묘호를 받지 못한 임금. 원망이 고여 웅덩이가 되었다.
name-dragon = 용
about-dragon = 궁의 천장에서 내려왔다. 날고, 내려앉고, 불을 뿜고, 미쳐 날뛴다.

## Curses

name-blood_moon = 혈월
about-blood_moon = 붉은 달 아래서는 죽은 것들이 질겨진다.
name-ghost_eye = 귀안
about-ghost_eye = 어둠이 코앞까지 다가서 무기도 그 너머를 겨누지 못한다. 경고만은 보인다.
name-sealed = 봉인
about-sealed = 한 손이 묶인다.
name-regress = 역행
about-regress = 배운 것이 자꾸 새어 나간다.
name-transience = 무상
about-transience = 고를 길이 줄어든다.
name-grudge = 원혼
about-grudge = 쓰러진 것이 한 번 더 일어난다.

## The shrine

name-might = 완력
name-vigor = 강건
name-stride = 축지
name-reach = 인력
name-insight = 혜안
name-echo = 울림
name-fortune = 재복
name-divination = 점괘

## Gear

name-exorcist_kit = 퇴마구
name-civil_robes = 문관복
name-military_garb = 무관복
gear-exorcist_kit-hat = 퇴마 갓
gear-exorcist_kit-robe = 퇴마 도포
gear-exorcist_kit-belt = 금줄 띠
gear-exorcist_kit-trinket = 벽조목 염주
gear-civil_robes-hat = 사모
gear-civil_robes-robe = 단령
gear-civil_robes-belt = 각대
gear-civil_robes-trinket = 옥패
gear-military_garb-hat = 전립
gear-military_garb-robe = 동다리
gear-military_garb-belt = 전대
gear-military_garb-trinket = 병부
