### O 24 na tela inicial, na mesa, nos rankings e nas regras.

make24-name = 24
make24-pitch = Some, subtraia, multiplique e divida para dar 24.
make24-how-to = Faça 24 com todas as cartas. Toque em carta, operação e carta, ou digite.
make24-on-your-own = Solo
make24-in-turns = Clássico, cada um na sua vez
make24-with-bots = Com bots
make24-with-bots-label = 24 com bots

make24-classic = Clássico
make24-classic-title = 24 Clássico
make24-classic-pitch = O baralho todo, por pontos
make24-level = Nível
make24-level-title = 24 Nível
make24-level-pitch = Dez contra o relógio
make24-challenge = Desafio
make24-challenge-title = 24 Desafio
make24-challenge-pitch = Resista ao relógio
make24-daily = Diário
make24-daily-title = 24 Diário

classic-values = Valores
classic-values-to = 1 a { $highest }
classic-hand = Mão

classic-will-skip = Você vai pular na sua vez. Toque em uma carta para repensar.
classic-will-play = Isto será jogado quando chegar sua vez.
classic-hands-hidden = Cada mão aparece depois de jogada.
classic-hands-played = Mãos jogadas
classic-over = Fim de jogo
classic-dealing = Preparando…
classic-final-round = Rodada final
classic-thinking = { $name } está pensando
classic-round = Rodada { $round } de { $rounds }
classic-to-play = { classic-round } · vez de { $name }
classic-seat-away = { $name } (fora)
classic-seat-left = { $name } (saiu)
classic-away-short = Fora
classic-left-short = Saiu
classic-seat-timed = { $seat }, mais { $seconds } s
classic-error-seats = O Clássico tem de 1 a 4 lugares, não { $count }.
classic-error-not-a-hand = Essas cartas não são uma mão deste baralho.

classic-answered =
    { $voice ->
        [you] Você fez { $equation } e somou { $points }
       *[other] { $name } fez { $equation } e somou { $points }
        [present] { $name } soma { $points } com { $equation }
    }
classic-missed =
    { $voice ->
        [you] Você pulou { $hand }
       *[other] { $name } pulou { $hand }
        [present] { $name } pula { $hand }, mas { $best } dá 24
    }
classic-skipped =
    { $voice ->
        [you] Você pulou { $hand }
       *[other] { $name } pulou { $hand }
        [present] { $name } pula { $hand }, que não tem solução
    }
classic-away = { $name } está fora e perde a vez
classic-skips = { $name } pula
classic-no-solution = Sem solução
classic-best-possible = O máximo possível
classic-best = Melhor: { $equation } vale { $points }
classic-news =
    { $done }.
    { $possible }.
classic-row-answer = { $equation } vale { $points }
classic-row-skipped = Pulou
classic-row = { $hand }. { $done }. { $possible }
classic-row-of = { $hand }. { $name }: { $done }. { $possible }

classic-board = 24 rating
make24-board-today = Hoje
make24-board-day-before = Dia anterior
make24-board-day-after = Dia seguinte
make24-board-no-runs = Ninguém terminou uma ranqueada aqui ainda.
make24-board-no-dailies = Ninguém resolveu este Diário aqui.
make24-board-streak =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias seguidos
    }
make24-stage-with-points = Fase { $stage } com { points }
make24-stats-answers = Respostas
make24-stats-skips = Pulos
make24-stats-finished = Concluídos
make24-stats-solved = Acertos
make24-stats-best-answer = Melhor conta
make24-stats-best-on = Melhor no { difficulty-within }

make24-rule-aim = Faça 24
make24-rule-aim-text = Use cada carta uma única vez, com + − × ÷ e parênteses. Valem frações e passos negativos, como em 8 ÷ (3 − 8 ÷ 3). Não vale juntar dígitos nem pôr sinal na frente de um número.
make24-rule-score = Pontos
make24-rule-score-text = Cada + ou − vale 1, cada × vale 2 e cada ÷ vale 3. Dois ou mais × somam 1, e dois ou mais ÷ também. Quatro cartas somam 1; cinco, 2.
make24-rule-hints = Dicas
make24-rule-hints-text = Se o jogo não for ranqueado, Dica mostra o último passo, depois o primeiro e então a resposta. Com a primeira dica, o jogo vira prática e não conta para nada.
make24-rule-clock = O relógio
make24-rule-clock-text = Ele para, e as cartas viram, enquanto você lê as regras ou mexe nos Ajustes. Na partida ranqueada, o relógio é o do nó e nunca para.
make24-rule-input = Toque ou tecle
make24-rule-input-text = Toque em uma carta, uma operação e outra carta para juntá-las. Ou digite, com * e /, e aperte Enter. Backspace desfaz, e S ou H com Enter pula ou dá uma dica.
make24-rule-classic = A cada rodada, todos recebem uma mão. Na sua vez, pontue com uma conta ou pule. Errar não custa nada, e algumas mãos não têm solução. Quando o baralho acaba, vence quem tem mais pontos. Dá para responder antes da sua vez. Se a mesa tem tempo por vez, estourá-lo conta como pular.
make24-rule-level = Resolva dez enigmas contra o cronômetro. Errar soma 10 segundos, e pular também, trazendo outro enigma. Todas as mãos têm solução. O menor tempo é o recorde.
make24-rule-challenge = Você começa com cinco minutos. Cada acerto soma um minuto e uma fase, e pular custa 15 segundos. Errar não custa nada. Vá o mais longe que puder antes de o tempo acabar. Após a fase 3, com mais de 30 segundos, Encerrar termina a partida antes e mantém sua fase.
make24-rule-daily = Um enigma por dia, igual para todos, que muda à meia-noite do seu fuso. Tente quantas vezes quiser, mas só o primeiro acerto pontua. Volte amanhã para formar uma sequência. Os enigmas antigos ficam no calendário e não contam para a sequência.
