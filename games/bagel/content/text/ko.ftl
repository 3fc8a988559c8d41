game-title = 우주적 베이글샵
game-tagline = 반죽을 떨어뜨려 은하를 먹여 살리자.
progress = 행성 { $planet } · 스킬 { $skills }개
title-continue = 이어 하기: { $name }
title-restart = 처음부터
title-restart-sure = 진행을 모두 지울까요?
menu = 메뉴
pause-title = 타이틀로
pause-saved = 영업 중에도 자동으로 저장돼요.

# Numbers. The units of large numbers go from small to large, parted by spaces.
number-units = 만 억 조 경
unit-seconds = { $n }초
unit-per-second = 초당 { $n }
unit-per-minute = 분당 { $n }
unit-points = { $n }%p

# Bagels.
tier-1 = 미니
tier-2 = 기본
tier-3 = 통통
tier-4 = 점보
tier-5 = 위성
tier-6 = 행성
tier-7 = 항성
tier-8 = 우주
flavour-plain = 플레인
flavour-sesame = 참깨
flavour-onion = 양파
flavour-salt = 소금
flavour-blueberry = 블루베리
flavour-cinnamon = 계피
flavour-cheese = 치즈
flavour-everything = 에브리싱
bagel-name = { $flavour } { $tier }

# Planets.
planet-wheatfield = 밀밭별
planet-salt_moon = 소금달
planet-berry_nebula = 베리 성운
planet-cinnamon_rings = 계피 고리
planet-cheese_glacier = 치즈 빙하
planet-great_hole = 큰 구멍
twist-wheatfield = 바람 한 점 없어요. 점선이 첫 튕김을 보여 줘요.
twist-salt_moon = 중력이 약하고, 벽도 노드로 쳐요.
twist-berry_nebula = 옆바람이 번갈아 불어요. 바람을 안고 조준하세요.
twist-cinnamon_rings = 노드 줄이 흐르고, 양옆이 이어져 있어요.
twist-cheese_glacier = 얼음 노드는 깨질 때 { $gain }배를 주고 다시 얼어요.
twist-great_hole = 구멍에 빠진 반죽은 히트 { $hits }번을 얻고 위로 돌아와요.
goal-coins = 코인 벌기
goal-serve-tier = { $n }단계 베이글 납부
goal-hearts = 단골 하트 모으기
goal-exact = 딱 맞는 주문 납부
goal-ripe = 숙성된 { $n }단계 이상 납부
goal-each-flavour = 맛마다 { $n }단계 납부
goal-finals = 최종 스킬 모두 해금
goal-finale = 별고래에게 { $n }단계 납부

# A shift.
dropper-shut = 투하 멈춤
dropper-open = 투하 재개
robots-start = 로봇 가동!
robots-running = 가동 { $n }초
robots-charging = 충전 { $n }초
order-any = 아무 맛
order-exact = 팁까지!
order-inexact = 값의 { $inexact }%
order-small = 너무 작아요
order-finale = 마지막 주문
courier = 택배원
courier-pays = 값의 { $courier }%
rack-about = { $name } · { $value } · 숙성 { $ripe }
rack-makes = 합성하면 { $name } · { $value }
rack-makes-and-pays = { $name } · { $value } · 보상 { $reward }
refused-small = 너무 작아요!
refused-top = 최고 단계!
refused-alone = 짝이 없어요
refused-none = 아직 없어요
refused-several = 골라 줘요
stopped-full = 오븐이 기다리고 있어요
stopped-full-more = 합치거나 팔아서 식힘망을 비우세요.
stopped-shut = 반죽 투하를 멈췄어요
stopped-shut-more = 시간은 흐르고, 베이글은 숙성돼요.
node-flavour = { $name } 노드: 플레인 반죽에 이 맛을 입히고 가치를 { $n } 올려요.
node-clone = 복제 노드: { $n } 확률로 반죽을 복제해요.
node-time = 시간 노드: 맞힐 때마다 영업이 { $n } 늘어요.
pop-exact = 딱 맞아요!
pop-gift = 선물이에요!
pop-perfect = 완벽!
pop-unlocked = 해금!
banner-open = 영업 시작!
banner-shift = { $n }일째
banner-bell = 곧 마감!
banner-bell-more = 남은 베이글은 내일 또 팔 수 있어요.
banner-goal = 목표 달성!
banner-goal-more = 하나만 더 채우면 돼요.
banner-cleared = 행성 클리어!
banner-cleared-more = 영업이 끝나면 다음 행성으로!
banner-finale = 별고래가 우주 베이글을 기다려요.

# Prompts. $device is mouse, touch, keys or pad; $key and $other are the names of keys or buttons.
teach-begin =
    { $device ->
       *[mouse] 로켓을 눌러 모험을 시작하세요.
        [touch] 로켓을 눌러 모험을 시작하세요.
        [keys] 로켓이나 { $key } 키를 누르세요.
        [pad] { $key } 버튼으로 모험을 시작하세요.
    }
teach-open = 이제 가게를 열어요!
teach-buy = 빛나는 스킬을 사 보세요.
teach-fly = 우주 지도에서 새 행성으로 떠나요!
teach-aim =
    { $device ->
       *[mouse] 끌어서 빛나는 노드를 조준하세요.
        [touch] 끌어서 빛나는 노드를 조준하세요.
        [keys] { $key }, { $other } 키로 빛나는 노드를 조준하세요.
        [pad] 오른쪽 스틱으로 빛나는 노드를 조준하세요.
    }
teach-merge =
    { $device ->
       *[mouse] 같은 단계끼리 끌어서 합치세요.
        [touch] 같은 단계끼리 끌어서 합치세요.
        [keys] { $key } 키로 같은 단계끼리 합치세요.
        [pad] { $key } 버튼으로 같은 단계끼리 합치세요.
    }
teach-grow = 주문한 단계가 될 때까지 합치세요.
teach-serve =
    { $device ->
       *[mouse] 주문한 손님에게 끌어다 주세요.
        [touch] 주문한 손님에게 끌어다 주세요.
        [keys] { $key } 키로 집어서 손님에게 주세요.
        [pad] { $key } 버튼으로 집어서 손님에게 주세요.
    }
teach-quick =
    { $device ->
       *[mouse] 더블 클릭이나 우클릭으로 바로 합쳐요.
        [touch] 베이글을 두 번 톡톡 치면 바로 합쳐요.
        [keys] 숫자 키로 그 자리 손님에게 바로 줘요.
        [pad] { $key } 버튼으로 택배원에게 바로 보내요.
    }
teach-jam = 식힘망이 꽉 찼어요! 합치거나 택배로 보내세요.
teach-robots = 식힘망이 차면 로봇을 가동하세요.
teach-flavour = 손님이 찾는 맛 노드를 조준하세요.
teach-clone = 초록 노드에 맞으면 반죽이 복제되기도 해요.
teach-time = 모래시계를 맞히면 영업이 길어져요.
teach-regular = 단골이에요! 딱 맞게 내주면 하트를 얻어요.
teach-fetch =
    { $device ->
       *[mouse] 맞는 게 하나면 손님을 더블 클릭!
        [touch] 맞는 게 하나면 손님을 두 번 탭!
        [keys] 맞는 게 하나면 손님에게서 { $key } 두 번!
        [pad] 맞는 게 하나면 손님에게서 { $key } 두 번!
    }
teach-ripe = 고리가 다 차면 숙성 완료! 더 비싸게 팔려요.

# Actions, as the settings and the pause screen name them.
control-aim = 조준
control-aim-left = 왼쪽으로 조준
control-aim-right = 오른쪽으로 조준
control-pick = 집기, 놓기
control-quick = 빠른 합성
control-serve = 손님에게 바로 납부
control-fetch = 주문한 베이글 집기
control-courier = 택배로 보내기
control-shut = 투하 멈춤
control-robots = 로봇 가동, 영업 시작
control-start-robots = 로봇 가동
control-open = 영업 시작
control-buy = 스킬 구매
control-buy-most = 최대로 구매
control-pan = 스킬트리 이동
control-zoom = 확대·축소
control-zoom-in = 확대
control-zoom-out = 축소
control-fit = 스킬트리 전체 보기
control-next = 살 수 있는 다음 스킬
control-page = 화면 넘기기
control-page-back = 이전 화면
control-page-on = 다음 화면

# The pause screen's table.
guide = 조작
guide-pointer =
    { $device ->
       *[mouse] 마우스
        [touch] 터치
        [keys] 마우스
        [pad] 마우스
    }
guide-buttons =
    { $device ->
       *[mouse] 키보드
        [touch] 키보드
        [keys] 키보드
        [pad] 게임패드
    }
guide-aim = 오븐 안에서 끌기
guide-pick =
    { $device ->
       *[mouse] 끌기, 차례로 클릭
        [touch] 끌기, 차례로 누르기
        [keys] 끌기, 차례로 클릭
        [pad] 끌기, 차례로 클릭
    }
guide-quick =
    { $device ->
       *[mouse] 더블 클릭, 우클릭
        [touch] 두 번 누르기
        [keys] 더블 클릭, 우클릭
        [pad] 더블 클릭, 우클릭
    }
guide-carry = 끌어다 놓기
guide-fetch = 손님 누르기
guide-buy-most =
    { $device ->
       *[mouse] 우클릭
        [touch] 계속 누르기
        [keys] 우클릭
        [pad] 우클릭
    }
guide-button = 화면의 버튼
guide-buy =
    { $device ->
       *[mouse] 클릭
        [touch] 고른 뒤 한 번 더
        [keys] 클릭
        [pad] 클릭
    }
guide-pan = 끌기
guide-zoom =
    { $device ->
       *[mouse] 휠
        [touch] 두 손가락
        [keys] 휠
        [pad] 휠
    }
guide-steps =
    { $device ->
       *[mouse] 방향키
        [touch] 방향키
        [keys] 방향키
        [pad] 십자키, 스틱
    }
guide-stick = 오른쪽 스틱

# The receipt.
receipt-where = { $name }, { $n }일째
receipt-orders = 주문 { $n }건
receipt-tips = 팁 { $n }건
receipt-merges = 합성 보상 { $n }번
receipt-courier = 택배 { $n }건
receipt-baked = 구운 베이글
receipt-hits = 노드 충돌
receipt-lost = 그냥 간 손님
receipt-total = 합계
receipt-record = 최고 매출 경신!
receipt-days = 일별 매출
receipt-times = 어제의 { $n }배
receipt-up = 어제보다 { $n } 늘었어요
receipt-down = 어제보다 { $n } 줄었어요
receipt-advice = 내일을 위한 메모
advice-robots = 합성 로봇이 하루 종일 놀았어요. 충전될 때마다 가동하세요.
advice-idle = 식힘망이 차서 오븐이 { $n }초 쉬었어요. 더 일찍 합치거나 택배로 보내세요.
advice-exact = 주문과 다른 베이글은 값의 { $inexact }%만 받아요. 딱 맞게 내주면 팁도 붙어요.
advice-lost = 손님이 떠나기 전에 더 크거나 맛이 다른 베이글이라도 주세요. 값의 { $inexact }%를 받아요.
advice-ripe = 순조로운 하루였어요. 큰 베이글은 숙성시켜 팔면 더 비싸요.
receipt-thanks = 감사합니다. 또 오세요
receipt-best = 오늘의 베이글
receipt-no-sale = 오늘은 하나도 못 팔았어요.
receipt-hearts = 얻은 하트 { $n }개
receipt-no-hearts = 단골에게 주문대로 딱 맞게 내주면 하트를 얻어요.
receipt-affordable = 살 수 있는 스킬 { $n }개
receipt-continue = 스킬트리로

# Between shifts.
tab-skills = 스킬
tab-map = 우주 지도
tab-book = 단골
deck-last-day = 어제 매출 { $n }
deck-needs-skill = 깃발을 따라가서 '{ $name }' 스킬을 배우세요.
deck-open = 영업 시작
tree-next = 다음 구매
tree-fit = 전체
tree-level = 레벨 { $level }/{ $most }
tree-cost = { $n } 코인
tree-free = 무료
tree-affordable = 구매 가능
tree-most = { $how }: 레벨 +{ $n }, { $cost } 코인
tree-most-how =
    { $device ->
       *[mouse] 우클릭
        [touch] 우클릭
        [keys] { $key } 키
        [pad] { $key } 버튼
    }
tree-waypoint = 행성 목표로 가는 길이에요.
tree-tap-again = 한 번 더 누르기
tree-short = { $n } 부족
tree-locked = 잠김
tree-maxed = 최대 레벨
tree-opens-on = { $name }에 도착하면 열려요
tree-needs = { $name } 필요
map-unknown = 아직 너무 멀어서 보이지 않아요.
map-skills = 스킬 { $n }개가 열려요.
map-menu = 메뉴
map-goals = 행성 목표
map-fly = { JOSA($name, "으로") } 출발
map-here = 지금 가게가 있는 곳이에요.
map-arrived = 다시 왔어요!
map-unmet = 먼저 { $name }의 두 목표를 채우세요.
map-behind = 여행을 마치면 다시 올 수 있어요.
arrival-count = { $most }개 행성 중 { $n }번째
arrival-dough = 반죽 가치 ×{ $n }
arrival-dough-more = 밀가루가 더 고와서 모든 베이글이 비싸게 팔려요.
arrival-flavour = 새로운 맛: { $name }
arrival-flavour-more = 메뉴에 올랐어요. 손님들이 찾을 거예요.
arrival-oven = 달라진 오븐
arrival-skills = 새 스킬 { $n }개
arrival-skills-more = 스킬트리의 모든 갈래가 더 자랄 수 있어요.
arrival-on = 스킬트리로
book-about = { $home } 출신 · { JOSA($flavour, "을") } 좋아해요
book-bond = 관계치 { $have }/{ $need }
book-best-friend = 평생 단골
book-untold = 아직 듣지 못한 이야기.
book-unmet = { $name }에서 누군가 기다리고 있어요.
book-total = 하트 모두 { $hearts }개 · 모든 가격 +{ $bonus }

# The ending.
ending-line-1 = 별고래가 한 입 베어 물자, 별들이 숨을 죽였어요.
ending-line-2 = 그동안 만난 단골들이 모두 여기까지 따라왔어요.
ending-line-3 = "돌아보렴, 꼬마 제빵사야. 네가 무얼 빚어 왔는지."
ending-next = 다음
ending-free = 계속 굽기
ending-totals = 여행의 기록
total-time = 영업 시간
total-shifts = 영업일
total-coins = 번 코인
total-baked = 구운 베이글
total-merges = 합성
total-orders = 대접한 손님
total-hearts = 하트
total-best = 최고가 베이글
credits-design = 장조성의 개발일지 '우주적 베이글샵'을 바탕으로 만들었습니다.
credits-made = 코드, 그림, 글, 음악: 마당 프로젝트
credits-fonts = 글꼴: 갈무리, Press Start 2P, 나눔스퀘어라운드
credits-thanks = 찾아 주셔서 고맙습니다!

branch-dough = 반죽
branch-oven = 오븐
branch-merge = 베이글 합성
branch-rack = 식힘망
branch-guest = 손님과 관계
branch-robot = 로봇 보조

# When an effect counts.
when-robots_running = 로봇이 가동 중일 때
when-rack_half_full = 식힘망이 절반 이상 찼을 때
when-last_hit = 반죽의 마지막 히트에서
when-late_hit = 히트가 { $late }번을 넘은 뒤부터
when-special_node = 맛·복제·시간 노드에서
when-flavours_match = 두 베이글의 맛이 같을 때
when-both_half_ripe = 둘 다 절반 이상 숙성됐을 때
when-robot_merge = 합성 로봇이 합칠 때
when-regular = 단골에게
when-stranger = 일반 손님에게
when-exact = 딱 맞는 주문일 때
when-fully_ripe = 완전히 숙성됐을 때
when-early = 손님의 인내심이 절반 넘게 남았을 때
when-tier = { $n }단계 이상일 때
per-rack_flavour = 식힘망에 있는 맛 한 가지마다

# A skill's own sentence, as `about-ID`. One that has none takes its first statistic's `explain-`.
about-start = 오븐 하나, 우주선 하나, 배고픈 행성 여섯.
about-oven_flavour = 반죽이 처음 닿은 맛을 입고 가치가 올라요. 손님도 맛을 골라 주문해요.
about-dough_multi = 한 번에 여러 반죽이 떨어져요. 히트 수는 그대로예요.
about-guest_seat = 자리가 하나 늘고, 단골이 더 편히 머물러요.
about-guest_famous = 자리가 하나 늘고, 모두가 단골처럼 팁을 줘요.
about-merge_cosmos = 마지막 베이글. 아주 커다란 누군가가 기다리고 있어요.

# Statistics: each one's name, and what it means.
stat-dough_value = 반죽 가치
explain-dough_value = 반죽의 시작 가치가 오르고, 히트로 얻는 값도 함께 올라요.
stat-start_dough = 시작 반죽
explain-start_dough = 영업을 시작할 때 반죽통에서 반죽이 더 쏟아져요.
stat-hits = 히트 수
explain-hits = 다 구워지기 전까지 노드에 더 많이 부딪혀요.
stat-drop_rate = 투하 속도
explain-drop_rate = 반죽이 더 자주 떨어져요.
stat-doughs_per_drop = 한 번에 떨어지는 반죽
explain-doughs_per_drop = 한 번에 더 많은 반죽이 떨어져요.
stat-third_dough = 추가 반죽 확률
explain-third_dough = 투하할 때 가끔 반죽이 하나 더 나와요.
stat-exact_dough = 주문당 덤 반죽
explain-exact_dough = 딱 맞는 주문을 낼 때마다 반죽통이 채워져요.
stat-golden_chance = 황금 반죽 확률
explain-golden_chance = 황금 반죽은 가치가 { $golden }배예요.
stat-cosmic_dough = 우주 반죽
explain-cosmic_dough = { $every }번 투하할 때마다 히트가 많은 황금 반죽이 더 나와요.
stat-hit_gain = 충돌 가치
explain-hit_gain = 부딪힐 때마다 반죽 시작 가치의 이만큼이 더해져요.
stat-flavour_nodes = 맛마다 놓이는 노드
explain-flavour_nodes = 메뉴에 있는 맛을 맞히기 쉬워져요.
stat-flavour_bonus = 맛 보너스
explain-flavour_bonus = 반죽이 맛을 입을 때 가치가 올라요.
stat-clone_nodes = 복제 노드
explain-clone_nodes = 초록 노드에 부딪힌 반죽이 가끔 둘이 돼요.
stat-clone_chance = 복제 확률
explain-clone_chance = 복제 노드가 반죽을 더 자주 복제해요.
stat-clone_value = 복제 반죽 가치
explain-clone_value = 복제된 반죽이 원본보다 값져요.
stat-time_nodes = 시간 노드
explain-time_nodes = 모래시계 노드에 부딪히면 영업 시간이 늘어요.
stat-time_gain = 히트당 연장
explain-time_gain = 시간 노드에 부딪힐 때마다 더 많이 늘어요.
stat-time_cap = 최대 연장 시간
explain-time_cap = 시간 노드로 영업을 더 오래 연장해요.
stat-echo = 메아리
explain-echo = 복제 노드와 시간 노드가 서로의 일까지 해요.
stat-glow_nodes = 빛나는 노드
explain-glow_nodes = 빛나는 노드는 충돌 가치가 { $glow }배예요.
stat-merge_bonus = 합성 보너스
explain-merge_bonus = 합성하면 두 베이글의 가치에 이만큼이 더 붙어요.
stat-merge_value = 합성 결과 가치
explain-merge_value = 합성한 베이글의 가치에 곱해져요.
stat-merge_reward = 합성 보상
explain-merge_reward = 직접 합성하면 결과 가치의 일부를 코인으로 받아요.
stat-top_tier = 최고 단계
explain-top_tier = 한 단계 더 높이 합성해요. 주문도 그만큼 커져요.
stat-batch_merge = 한판 합성
explain-batch_merge = 빠른 합성이 그 단계의 같은 맛 짝을 한꺼번에 합쳐요.
stat-perfect_chance = 완벽 합성 확률
explain-perfect_chance = 완벽 합성은 가치가 { $perfect }배예요.
stat-offcut_chance = 자투리 확률
explain-offcut_chance = 합성할 때 가끔 반죽통에 반죽이 생겨요.
stat-keep_ripe = 숙성 보존율
explain-keep_ripe = 합성해도 숙성도가 일부 남아요.
stat-rack_slots = 식힘망 칸
explain-rack_slots = 합성하고 숙성할 자리가 늘어요.
stat-cellar_slots = 숙성 선반 칸
explain-cellar_slots = 나무 선반에서는 { $cellar }배 빨리 숙성돼요.
stat-chute = 대기 칸
explain-chute = 투하가 멈추기 전까지 더 많은 베이글이 대기해요.
stat-ripe_bonus = 숙성 보너스
explain-ripe_bonus = 숙성 고리가 찰수록 비싸게 팔려요.
stat-ageing_rate = 숙성 속도
explain-ageing_rate = 베이글이 더 빨리 숙성돼요.
stat-ripe_cap = 최대 숙성도
explain-ripe_cap = 다 숙성된 뒤에도 계속 깊어져요.
stat-overnight = 밤샘 숙성
explain-overnight = 식힘망에 남긴 베이글이 아침이면 다 숙성돼 있어요.
stat-price = 판매 가격
explain-price = 베이글이 더 비싸게 팔려요.
stat-tip = 팁
explain-tip = 주문과 딱 맞는 베이글을 받은 손님이 팁을 줘요.
stat-bond = 관계치 획득
explain-bond = 단골과 더 빨리 친해져요. 하트마다 모든 가격이 올라요.
stat-heart_price = 하트당 가격
explain-heart_price = 하트 하나가 가격을 더 많이 올려요.
stat-gift_chance = 선물 확률
explain-gift_chance = 단골이 가끔 값을 { $gift }배로 치러요.
stat-patience = 손님 인내심
explain-patience = 손님이 더 오래 기다려요.
stat-arrival_rate = 손님 방문
explain-arrival_rate = 빈자리에 손님이 더 빨리 와요.
stat-regular_chance = 단골 확률
explain-regular_chance = 단골이 더 자주 찾아와요.
stat-seats = 손님 자리
explain-seats = 한 번에 더 많은 손님을 받아요.
stat-merger = 합성 로봇
explain-merger = 가동 중에 작은 베이글을 합쳐 줘요. 주문에 맞는 것은 남겨 둬요.
stat-kneader = 반죽 로봇
explain-kneader = 가동 중에 반죽을 빚어 반죽통을 채워요.
stat-aimer = 조준 로봇
explain-aimer = 가동 중에 가장 필요한 맛을 조준해요.
stat-fan = 부채 로봇
explain-fan = 가동 중에 베이글이 { $fan }배 빨리 숙성돼요.
stat-merger_reach = 로봇이 집는 단계
explain-merger_reach = 합성 로봇이 더 큰 베이글도 집어요.
stat-run_time = 가동 시간
explain-run_time = 로봇이 더 오래 일해요.
stat-recharge_rate = 충전 속도
explain-recharge_rate = 로봇이 더 빨리 충전돼요.
stat-robot_speed = 로봇 속도
explain-robot_speed = 합성 로봇과 반죽 로봇의 손이 빨라져요.
stat-teamwork = 충전 단축
explain-teamwork = 로봇이 합성할 때마다 다음 충전이 짧아져요.

# Skills, as `skill-ID`. One that has no name here is called after its effect.
skill-start = 모험 시작
skill-dough_value1 = 반죽 가치 I
skill-dough_start1 = 아침 반죽 I
skill-dough_chewy = 쫄깃함
skill-dough_hits1 = 히트 수 I
skill-dough_extra = 덤 반죽
skill-dough_speed1 = 투하 속도 I
skill-dough_multi = 멀티 반죽
skill-dough_value2 = 반죽 가치 II
skill-dough_gold = 황금 반죽
skill-dough_value3 = 반죽 가치 III
skill-dough_hits2 = 히트 수 II
skill-dough_spring = 탄력
skill-dough_hits3 = 히트 수 III
skill-dough_start2 = 아침 반죽 II
skill-dough_speed2 = 투하 속도 II
skill-dough_triple = 세쌍둥이
skill-dough_cosmic = 우주 반죽
skill-oven_gain1 = 충돌 가치 I
skill-oven_flavour = 맛 노드
skill-oven_clone = 복제 노드
skill-oven_chance1 = 복제 확률 I
skill-oven_time = 시간 노드
skill-oven_time1 = 연장 영업 I
skill-oven_echo = 메아리
skill-oven_gain2 = 충돌 가치 II
skill-oven_hot = 달군 노드
skill-oven_gain3 = 충돌 가치 III
skill-oven_rich1 = 진한 맛 I
skill-oven_spread = 맛 증설
skill-oven_rich2 = 진한 맛 II
skill-oven_twin = 알찬 복제
skill-oven_chance2 = 복제 확률 II
skill-oven_time2 = 연장 영업 II
skill-oven_nova = 초신성
skill-merge_value1 = 합성 가치 I
skill-merge_coin1 = 합성 보상 I
skill-merge_tier1 = 베이글 단계 I
skill-merge_big = 큼직함
skill-merge_match1 = 같은 맛 I
skill-merge_aged = 숙성 합성
skill-merge_batch = 한판 합성
skill-merge_tier2 = 베이글 단계 II
skill-merge_perfect = 완벽 합성
skill-merge_tier3 = 베이글 단계 III
skill-merge_match2 = 같은 맛 II
skill-merge_offcut = 자투리
skill-merge_master = 장인
skill-merge_value2 = 합성 가치 II
skill-merge_coin2 = 합성 보상 II
skill-merge_value3 = 합성 가치 III
skill-merge_cosmos = 우주 베이글
skill-rack_slots1 = 수용량 I
skill-rack_ripe1 = 숙성 가치 I
skill-rack_chute = 대기 선반
skill-rack_display = 진열
skill-rack_quick1 = 숙성 속도 I
skill-rack_keep = 숙성 보존
skill-rack_cellar = 숙성 선반
skill-rack_slots2 = 수용량 II
skill-rack_night = 밤샘 숙성
skill-rack_slots3 = 수용량 III
skill-rack_aroma = 고소한 향
skill-rack_variety = 모둠
skill-rack_glaze = 윤기
skill-rack_ripe2 = 숙성 가치 II
skill-rack_quick2 = 숙성 속도 II
skill-rack_ripe3 = 숙성 가치 III
skill-rack_vintage = 빈티지
skill-guest_tip1 = 팁 I
skill-guest_bond1 = 관계치 I
skill-guest_wait = 편한 의자
skill-guest_prompt = 빠른 납부
skill-guest_flow1 = 입소문 I
skill-guest_coupon = 단골 쿠폰
skill-guest_seat = 단골석
skill-guest_tip2 = 팁 II
skill-guest_exact = 딱 맞는 주문
skill-guest_tip3 = 팁 III
skill-guest_bond2 = 관계치 II
skill-guest_friend = 우정
skill-guest_gift = 선물
skill-guest_price1 = 주문 단가 I
skill-guest_flow2 = 입소문 II
skill-guest_price2 = 주문 단가 II
skill-guest_famous = 은하 명소
skill-robot_merger = 합성 로봇
skill-robot_run1 = 지속 시간 I
skill-robot_fast1 = 모터 I
skill-robot_reach1 = 긴 팔 I
skill-robot_kneader = 반죽 로봇
skill-robot_charge1 = 충전 I
skill-robot_team = 협동
skill-robot_aimer = 조준 로봇
skill-robot_stoke = 화력 보조
skill-robot_fan = 부채 로봇
skill-robot_fast2 = 모터 II
skill-robot_reach2 = 긴 팔 II
skill-robot_fine = 정밀 합성
skill-robot_run2 = 지속 시간 II
skill-robot_charge2 = 충전 II
skill-robot_run3 = 지속 시간 III
skill-robot_crew = 풀가동

# The regulars. Each heart shows one more line of a story.
regular-snail = 농부 달팽이
story-snail-1 = 빵 냄새를 맡자마자 출발했다네. 그게 지난봄이었지.
story-snail-2 = 이 밀가루는 우리 밭에서 난 게야. 이삭마다 이름도 있다네.
story-snail-3 = 평생 밭을 떠난 적이 없었지. 하긴 집을 떠난 적도 없구먼.
story-snail-4 = 할멈은 내가 별 구경에도 늦을 거라 했지. 할멈의 씨앗은 늘 품고 다닌다네.
story-snail-5 = 들르는 별마다 한 알씩 심었다네. 돌아보게, 밀밭 길이 났어.
regular-owl = 우체부 부엉이
story-owl-1 = 아침 식사 부탁합니다. 네, 저녁인 건 압니다. 야간 근무라서요.
story-owl-2 = 편지 구천 통, 분실은 없습니다. 한 통이 좀 늦어질 뿐이죠.
story-owl-3 = 받는 이가 '집에서 가장 먼 그대에게'랍니다. 우편번호도 없이요.
story-owl-4 = 이 가게는 제 구역보다 멀리 가더군요. 굴뚝에 좀 앉아 가도 될까요?
story-owl-5 = 낡은 탐사선 앞으로 온 편지였어요. 두 번이나 읽더군요. 배달 완료.
regular-crab = 광부 꽃게
story-crab-1 = 온종일 소금을 캐고 나면 뭐가 당기는지 알아? 소금이지!
story-crab-2 = 내가 판 굴은 죄다 옆으로만 가. 반장도 두 손 들었어.
story-crab-3 = 갱도에서 조개껍데기가 나왔어. 이 달에도 바다가 있었던 거야.
story-crab-4 = 파도는 본 적도 없어. 쉬는 시간마다 껍데기를 귀에 대 볼 뿐이지.
story-crab-5 = 반죽 데치는 저 솥 소리 말이야. 바로 저거야! 저게 바다야!
regular-moth = 등지기 나방
story-moth-1 = 죄송해요, 들어올 생각은 없었는데. 오븐이 너무 환해서요.
story-moth-2 = 달 뒷면의 가로등을 켜요. 켜고 나서 돌아서는 게 제일 힘들죠.
story-moth-3 = 비밀인데요, 사실 어둠이 무서워서 이 일을 시작했어요.
story-moth-4 = 오는 길에 등불이 꺼졌어요. 그때 처음으로 별을 봤어요.
story-moth-5 = 오늘은 등불 없이 왔어요. 따뜻한 창이 어디 있는지 아니까요.
regular-jelly = 해파리 시인
story-jelly-1 = 오, 베이글! 오, 둥글고… 둥근 것이여! 아니, 받아 적지 마오.
story-jelly-2 = 평론가들은 내 속이 훤히 보인다더군. 야속하나 사실이오.
story-jelly-3 = 필생의 시에 가운데 한 줄이 비었소. 십일 년째 그렇소.
story-jelly-4 = 가운데를 일부러 비운단 말이오? 그런데도 다들 사 간다고?
story-jelly-5 = 빈 줄 그대로 펴냈소. 저마다 그 자리에서 제 이야기를 읽더군.
regular-fox = 혜성 여우
story-fox-1 = 포장이요! 지나가는 길이라서. 난 늘 지나가는 길이거든.
story-fox-2 = 다들 내 꼬리에 소원을 빌어. 혹시 몰라서 전부 적어 두지.
story-fox-3 = 76년에 한 바퀴야. 돌아와 보면 친구들은 늘 그 자리에 없더라.
story-fox-4 = 가게 따라오느라 궤도를 살짝 틀었어. 천문학자들한텐 비밀이야.
story-fox-5 = 처음으로 내 소원을 빌어 봤어. 그러니까… 오늘은 먹고 갈게.
regular-gecko = 레이서 도마뱀
story-gecko-1 = 4초! 피트 스톱 끝내주네. 프로로 뛸 생각 없어?
story-gecko-2 = 고리 경주만 삼백 번. 그리고 삼백 번 다 2등이야.
story-gecko-3 = 마지막 커브에서 꼬리가 떨어졌는데, 걔가 먼저 들어갔어.
story-gecko-4 = 베이글은 가만히 두면 더 맛있어진다고? 기다리기만 하는데?
story-gecko-5 = 한 바퀴 천천히 돌아 봤어. 꼴찌였지. 고리에서 단내 나는 거 알았어?
regular-bear = 시계공 곰
story-bear-1 = 가게 종이 2초 느리군요. 베이글은 제때 나왔습니다만.
story-bear-2 = 아침마다 고리의 태엽을 감습니다. 누군가는 해야 멈추지 않지요.
story-bear-3 = 겨울잠을 거른 지 사십 년입니다. 제가 자면 태엽은 누가 감겠습니까?
story-bear-4 = 오븐 옆에서 일주일을 졸았습니다. 그런데 고리가 돌고 있더군요. 흠.
story-bear-5 = 제 시계를 맡아 주세요. 봄이 오거나 다음 판이 구워지면 깨워 주시고요.
regular-penguin = 요리사 펭귄
story-penguin-1 = 손님으로 온 게 아니에요. 시찰이죠. 시찰용으로 하나 더 줘요.
story-penguin-2 = 내 식당은 별이 세 개예요. 진짜 별이라 테라스가 자꾸 녹지만.
story-penguin-3 = 당신 조리법을 아흔 번이나 따라 했어요. 대체 뭘 숨기는 거죠?
story-penguin-4 = 손님 얼굴을 보고 하나씩 고른다고요? 난 내 손님을 본 적도 없는데.
story-penguin-5 = 주방 벽을 헐었어요. 다들 먹으면서 웃더라고요! 세상에.
regular-yeti = 수줍은 설인
story-yeti-1 = …하나만요. 번거롭지 않으시면요. 죄송해요.
story-yeti-2 = 제 사진은 다 흐릿해요. 제가 떨어서 그래요.
story-yeti-3 = 제가 세상에 없다는 분들도 있어요. 따지면 실례일까 봐 가만있었어요.
story-yeti-4 = 제 주문을 기억해 주셨네요. 저 정말 여기 있나 봐요.
story-yeti-5 = 모두의 목도리를 떴어요. 같이 사진 찍을래요? 이번엔 안 떨게요.
regular-whale = 별고래
story-whale-1 = 작은 오븐아, 여섯 별 너머에서부터 네 소리를 들었단다.
story-whale-2 = 나는 이곳의 빛보다 오래 살았지. 그동안 내내 출출했단다.
story-whale-3 = 갓 태어난 우주는 따뜻했단다. 반죽처럼 부풀어 올랐지.
story-whale-4 = 다들 큰 구멍을 무서워하지. 그 둘레를 볼 만큼 멀리 가 보지 않아서란다.
story-whale-5 = 그래, 꼬마 제빵사야. 이 우주는 처음부터 베이글이었단다.
regular-probe = 낡은 탐사선
story-probe-1 = 물체 발견. 둥글다. 따뜻하다. 표본을 요청한다.
story-probe-2 = 임무: 생명체 탐색. 줄 선 손님들 발견. 이만하면 충분하다.
story-probe-3 = 매일 고향에 보고한다. 마지막 답신은 4만 년 전이다.
story-probe-4 = 부엉이가 편지를 가져왔다. '수고했어. 이제 쉬어도 돼.'
story-probe-5 = 최종 보고. 집까지의 거리: 0. 늘 먹던 걸로 부탁한다.
