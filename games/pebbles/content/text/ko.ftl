game-title = 조약돌
game-tagline = 마지막 돌을 집는 쪽이 이깁니다.
take = { $count }개 집기
rival-took = 상대가 { $count }개를 집었습니다.
won = 마지막 돌을 집었습니다.
lost = 상대가 마지막 돌을 집었습니다.
again = 한 판 더
