madang = 마당
menu-play = 시작
menu-back = 뒤로
menu-settings = 설정
menu-quit = 끝내기
menu-games = 게임 목록
menu-paused = 잠시 멈춤
menu-resume = 계속하기

setting-language = 언어
setting-music = 음악
setting-effects = 효과음
setting-shake = 화면 흔들림
setting-flash = 번쩍임
setting-fullscreen = 전체 화면
language-ko = 한국어
language-en = English
value-on = 켬
value-off = 끔

watching-bot = 봇: { $name }
watching-replay = 다시 보기
replay-ended = 다시 보기가 끝났습니다.
replay-drift = 기록과 똑같이 재생되지 않습니다. 1분마다 기록에 맞춥니다.

lab-hide = 숨기기
lab-halt = 멈춤
lab-step = 한 칸
lab-slower = 느리게
lab-faster = 빠르게
lab-hitboxes = 판정 범위
lab-let-bot = 봇에게 맡기기
lab-take-over = 직접 하기
lab-broken = 이번 수정은 반영하지 못했습니다. 마지막으로 읽은 내용으로 계속합니다.

notice-reloaded = 고친 내용을 반영했습니다.
notice-scratch = 시험 삼아 하는 판입니다. 진행은 저장되지 않습니다.
notice-second-copy = 다른 창에서 이 게임이 열려 있습니다. 이 창의 진행은 저장되지 않습니다.
notice-write-failed = 진행을 저장하지 못했습니다. 디스크를 확인해 주세요. 이전 기록은 그대로 있습니다.
notice-set-aside = 읽을 수 없는 저장 파일을 따로 옮겼습니다. 온전한 기록이 있으면 거기서 이어집니다.
notice-save-newer = 더 새로운 마당에서 저장한 기록입니다. 기록은 그대로 두며, 지금 진행은 저장되지 않습니다.
notice-save-refused = 저장 파일을 열 수 없습니다. 기록은 그대로 두며, 지금 진행은 저장되지 않습니다.
notice-run-kept = 하던 판이 있어 그대로 이어집니다.
notice-settings = 설정을 읽거나 쓰지 못했습니다.
notice-cannot-open = 게임을 열지 못했습니다. 까닭은 터미널에 적혀 있습니다.
