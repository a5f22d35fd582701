### Corridas de 24: escolha, disputa e resultados.

race-name = Corrida
race-title = 24 Corrida
race-pitch = Contra amigos, turma ou bots
race-sprint = Sprint
race-duel = Duelo
race-format-about =
    { $duel ->
        [yes] Uma mão para todos ao mesmo tempo. Quem acertar primeiro leva.
       *[no] Mesmas mãos, cada um no seu ritmo. Vence quem resolver mais.
    }
race-minutes = Minutos
race-length = Mãos
race-hands =
    { $count ->
        [1] { $count } mão
       *[other] { $count } mãos
    }
race-own-hands = mãos do host
race-with-bots = Bots
race-with-people = Amigos ou turma
race-watch = Só assistir
race-watch-hint = Para projetor, com o código e o placar ao vivo
race-hush = Desligar o chat
race-hide-last = Ocultar os nomes dos últimos
race-use-list = Usar minhas mãos
race-drop-list = Tirar { race-hands }
race-list-about = Um arquivo de texto ou CSV com uma mão por linha, como 3 3 8 8.
race-list-card = Linha { $line }: “{ $word }” não é carta. Use 1 a 13 ou A, J, Q e K.
race-list-size = Linha { $line }: a mão tem de 3 a 5 cartas.
race-list-cell = Linha { $line }: a célula { $cell } está vazia. Preencha ou remova.
race-list-unsolvable = Linha { $line }: { $hand } não dá 24.
race-list-empty = O arquivo não tem mãos.
race-list-too-long = Uma corrida aceita até { $most } mãos.
race-awaiting = Esperando alguém
race-awaiting-start = Esperando a largada
race-rule-sprint = Todos recebem as mesmas mãos, na mesma ordem, cada vez mais difíceis, e vão no próprio ritmo. Errar ou pular trava seu painel por 3 segundos. Vence quem resolver mais; no empate, quem deu a última resposta antes. Quem chega tarde joga o tempo que resta.
race-rule-duel = Todos recebem uma mão ao mesmo tempo, e quem acertar primeiro leva. Errar trava seu painel por 3 segundos. Após um minuto, a mão não fica com ninguém. Vence quem levar mais mãos; no empate, o menor tempo total.
refused-hushed = O host desligou o chat.

race-get-ready =
    { $duel ->
        [yes] Prepare-se. Quem acertar primeiro leva a mão.
       *[no] Prepare-se. Resolva o máximo de mãos.
    }
race-place = Posição
race-taken = Ganhas
race-next-hand = Feita em { $time }. Mão { $number }!
race-duel-hand = Mão { $number } de { $count }
race-duel-open = Quem acerta antes?
race-duel-taken =
    { $you ->
        [yes] Você levou em { $time }
       *[no] { $name } levou em { $time }
    }
    { $equation }
race-duel-nobody =
    Ninguém acertou.
    { $plainest }
race-through = Você terminou todas as mãos. Os outros ainda estão correndo.
race-rejoining = Voltando para a corrida…
race-finishing = Acabou! As últimas respostas estão chegando…
race-line = { $rank }. { $name }: { $solved }
race-on-hand = Mão { $number } · { $time }
race-hidden-name = Alguém
race-room =
    { $unread ->
        [0] Pessoas e chat
        [1] Pessoas e chat, { $unread } não lida
       *[other] Pessoas e chat, { $unread } não lidas
    }
race-room-title = Pessoas e chat
race-join = Participar
race-leave = A corrida segue sem você, e as mãos que você resolveu continuam valendo.
pad-locked = Travado por { $seconds } s. { $message }

race-again = Nova corrida
race-solved-alone = Você resolveu { race-hands }
race-row-taken = { $time } · { $name }
race-troubles = As mãos mais trabalhosas
race-row-trouble = Mão { $number }: { $solved } de { $count } · { $time } cada
race-report = Salvar placar
race-report-about = Um arquivo CSV para planilha, com a resposta e o tempo de cada pessoa em cada mão.
race-stats-most = Máx. de mãos
race-challenge = Desafiar alguém
race-no-challenge = Resolva uma mão antes, para que haja um ritmo a superar.
race-challenge-text =
    Resolvi { race-hands } de 24 em um Sprint do Wildsum. Consegue me superar?
    { $app ->
        [yes] Cole isto no Wildsum como convite: { $link }
       *[no] { $link }
    }
race-challenged = { $name } resolveu { race-hands }
race-challenge-about = Você recebe as mesmas mãos e corre contra esse ritmo.
race-challenge-damaged = O link do desafio está incompleto ou alterado. Copie tudo.
race-challenge-newer = Esse desafio vem de uma versão mais nova do Wildsum.
