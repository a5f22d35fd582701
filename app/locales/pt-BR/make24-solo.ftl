### O 24 solo e o painel em que todos os modos são jogados.

pad-plus = Mais
pad-minus = Menos
pad-times = Vezes
pad-divide = Dividir
pad-equation = Conta
pad-type = Ou digite
pad-submit = Enviar
pad-undo = Desfaz
pad-clear = Limpar
pad-hint = Dica
pad-skip = Pular
pad-enter-skips = Tecle Enter para pular.
pad-enter-hints = Tecle Enter para a dica.
pad-all-used = Todas já foram usadas.
pad-card-first = Primeiro, uma carta.

hint-question = Quer uma dica?
hint-price = Com uma dica, o jogo vira prática. Não vale recorde nem entra nas suas estatísticas.
hint-take = Mostrar a dica
hint-unsolvable = Estas cartas não dão 24: pule.
hint-last-step = Busque { $last }.
hint-both-steps = Comece com { $first } e busque { $last }.
hint-answer = Um jeito é { $equation }.

lesson-title = Como fazer 24
lesson-skip = Pular
lesson-skip-label = Pular o exemplo
lesson-start =
    Faça 24 usando cada carta uma vez.
    Comece tocando no 7.
lesson-first-operator = Toque no −.
lesson-first-card = Toque no 5 para calcular 7 − 5.
lesson-second-operator = As duas viraram um 2. Toque no ×.
lesson-second-card = Toque no 4.
lesson-third-operator = Deu 8, e sobrou uma carta. Toque no ×.
lesson-third-card = Toque no 3: 8 × 3.
lesson-made-card = Toque na carta que você fez.
lesson-astray = Ache seu próprio jeito ou toque em “Desfaz” para seguir o exemplo.
lesson-typing = Também dá para digitar. Tente (7-5)*4*3 e Enter.
lesson-more = Valem frações e passos negativos. Com teclado, é só começar a digitar; S e Enter pulam a mão.
lesson-play = Jogar
lesson-scored = O jogo é só isso, e você fez { points }. Cada + ou − vale 1, cada × vale 2 e cada ÷ vale 3, com bônus por usar todas as cartas e por repetir × ou ÷.

solo-classic = Jogue o baralho todo e faça o máximo de pontos. Algumas mãos não têm solução.
solo-level = Resolva dez mãos contra o cronômetro. Errar ou pular soma 10 segundos.
solo-challenge = Você tem cinco minutos. Cada acerto dá mais um, e as mãos ficam mais difíceis.
solo-hand = Mão
solo-ranked = Ranqueada
solo-ranked-hint = Entra no ranking do nó. Sem dicas.
solo-hints = Há dicas, mas partida com dica não vale recorde.
solo-start = Começar
solo-record = Seu recorde
solo-example = Ver um exemplo
solo-asking = Pedindo partida ranqueada ao nó…
solo-unranked = Jogar casual
solo-not-ranked = Partida não ranqueada: { CLAUSE($cause) }.
solo-cards-up-to = Cartas de 1 a { $highest }
solo-four-cards = 4 cartas
solo-five-cards = 5 cartas

run-points = Pontos
run-hand = Mão
run-skips = Pulos
run-puzzle = Enigma
run-time = Tempo
run-penalties = Punições
run-time-left = Restam
run-stage = Fase
run-finish = Encerrar
run-give-up-question = Desistir da partida?
run-give-up = Desistir
run-give-up-practice = É só prática, então não conta. Não dá para retomar depois.
run-give-up-classic = Conta como jogo abandonado, e não dá para retomar depois.
run-give-up-streak = Conta como jogo abandonado, zera sua sequência, e não dá para retomar depois.
run-paused = O relógio está parado.
run-not-paused = A partida é ranqueada, então o relógio não para.
run-to-go =
    { $left ->
        [1] Boa! Falta { $left }.
       *[other] Boa! Faltam { $left }.
    }
run-nudge = { $sign }{ $seconds } s

run-played-out = O baralho acabou
run-all-solved = Resolveu as dez
run-time-up = Fim do tempo
run-finished-early = Encerrou antes
run-cleared = Você fez todas as mãos
run-difficulty = Dificuldade
run-solved = Acertos
run-no-record = Partida com dica não vale recorde.
run-first-record = Seu primeiro recorde.
run-handing-in = Enviando a partida…
run-leaderboard = Ranking
run-options = Opções
run-again = Jogar de novo
run-hands = Suas mãos
run-standing = Você está em { $rank }º de { $total } no ranking.
run-new-record = Novo recorde! O anterior era { $old }.
run-old-record = Seu recorde é { $old }.
run-standing-timed = { run-standing } O nó cronometrou { $time }.
run-not-placed = A partida não entrou no ranking: { CLAUSE($cause) }.

daily-title = 24 Diário · { $date }
daily-status-solved =
    { $streak ->
        [1] Resolvido · { $streak } dia
       *[other] Feito · { $streak } dias seguidos
    }
daily-status-streak =
    { $streak ->
        [1] Siga a sequência: { $streak } dia
       *[other] Siga a sequência: { $streak } dias
    }
daily-status-new = O enigma de hoje, igual para todos
daily-how = Faça 24 com todas as cartas. Tente à vontade: vale o primeiro acerto.
daily-submit = Deu 24. Envie, ou desfaça e busque mais pontos.
daily-queued = Sua resposta está salva e vai para o ranking quando o nó responder.
daily-solved = Resolvido
daily-best = Máximo possível
daily-streak = Dias seguidos
daily-next = Próximo enigma
daily-now = Agora
daily-unbeatable = Ninguém faz mais pontos.
daily-play-today = Jogar o de hoje
daily-solutions-about = Cada uma aparece do jeito que rende mais pontos.
daily-not-placed = Sua resposta não entrou no ranking: { CLAUSE($cause) }.
daily-solutions =
    { $count ->
        [1] { $count } solução para { $hand }
       *[other] { $count } soluções para { $hand }
    }
daily-share-text =
    Wildsum 24 Diário · { $date }
    { $squares } { $best ->
        [yes] Máximo possível!
       *[no] Resolvido
    }
daily-share-streak =
    { $streak ->
        [1] 🔥 { $streak } dia
       *[other] 🔥 { $streak } dias seguidos
    }
daily-status-given-up = Amanhã tem enigma novo
daily-how-late = Faça 24 com todas as cartas. Enigmas antigos não valem sequência nem ranking.
daily-archive = Enigmas antigos
daily-given-up = Você desistiu deste.
daily-give-up-question = Desistir?
daily-give-up-price =
    { $late ->
        [yes] Você vê as soluções e não pode mais responder a este enigma.
       *[no] Você vê as soluções e não pode mais responder a este enigma. Sua sequência acaba.
    }
daily-show-solutions = Ver as soluções

answer-empty = A resposta está vazia.
answer-too-long = Essa conta é longa demais.
answer-too-deep = Há níveis demais de parênteses.
answer-character = “{ $character }” não cabe em uma conta: use as cartas, + − × ÷ e parênteses.
answer-not-held = Não há { $number } entre as cartas.
answer-overused = O { $card } foi usado vezes demais.
answer-joined = Não vale juntar cartas como dígitos de { $number }.
answer-sign = Não vale pôr sinal na frente de um número.
answer-missing-operator = Falta uma operação entre duas cartas.
answer-missing-card = Falta uma carta ao lado do { $sign }.
answer-unclosed = Falta fechar um parêntese.
answer-unopened = Um parêntese fecha sem ter sido aberto.
answer-after-equals = O que vem depois do igual tem que dar 24.
answer-no-operator = Isso não é uma conta. Ligue as cartas com + − × ÷.
answer-division-by-zero = Isso divide por zero.
answer-unused =
    { $count ->
        [1] Falta usar o { $cards }.
       *[other] Falta usar { $cards }.
    }
answer-makes = Isso dá { $value }.
run-over = A partida acabou.
run-backwards = O tempo anda para trás.
run-cannot-finish = Só dá para encerrar antes no Desafio, após a fase 3 e com mais de 30 s.
