yard-welcome = 한 마당에 네 가지 놀이.
