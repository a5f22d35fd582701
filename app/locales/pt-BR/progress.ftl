### Rankings, ratings, estatísticas, histórico e conquistas.

figure-points = { $count } pts
figure-stage = Fase { $stage }
difficulty-within =
    { $difficulty ->
        [easy] fácil
        [normal] normal
       *[hard] difícil
    }

boards-no-node = Os rankings ficam nos nós. Crie uma mesa, entre em uma ou adicione um nó em Ajustes para vê-los aqui.
boards-refresh = Atualizar
boards-title = Rankings
boards-asking = Consultando o nó
boards-higher = Mais acima
boards-lower = Mais abaixo
boards-by-rating = Por rating
boards-by-points = Por pontos
boards-no-ratings = Ninguém tem rating aqui ainda. Vença um jogo ranqueado e fique em primeiro.
boards-page = { $first } a { $last } de { $total }
boards-won-of =
    { $provisional ->
        [yes] Venceu { $wins } de { $games } · provisório
       *[no] Venceu { $wins } de { $games }
    }

rating-title = Rating
rating-none = Sem jogo ranqueado
rating-provisional = Provisório
rating-provisional-hint = Até 10 jogos contra 3 ou mais oponentes
rating-of = Rating no { $game }
rating-standing = { $rank }º · { points }
rating-chart = Rating de { $first } a { $last } em { games-count }
rating-point = { $rating } em { $day }

stats-games = Jogos
stats-wins = Vitórias
stats-win-rate = % vitórias
stats-percent = { $share }%
stats-streak = Sequência
stats-best-streak = Sequência máx.
stats-best-score = Recorde

history-file = Ver de arquivo
history-file-hint = Serve qualquer registro de jogo: salvo de um replay, pela linha de comando ou de um nó.
history-open = Abrir um replay
history-none = Seus jogos vão aparecer aqui, com os replays.
history-now = Agora
history-minutes-ago = há { $minutes } min
history-hours-ago = há { $hours } h
history-won = Venceu no { $mode }
history-lost = Perdeu no { $mode }
history-left = Saiu do { $mode }

award-first-uno-win = Mãos vazias
award-first-uno-win-task = Vença um jogo de Uno
award-catch = Te peguei
award-catch-task = Pegue quem esqueceu de gritar UNO
award-pass-the-stack = Batata quente
award-pass-the-stack-task = Repasse 8 ou mais cartas acumuladas
award-multiplayer-win = Boa companhia
award-multiplayer-win-task = Vença um jogo contra outra pessoa
award-first-answer = Deu 24!
award-first-answer-task = Faça 24 pela primeira vez
award-ten-answers = Aquecimento
award-ten-answers-task = Faça 24 dez vezes
award-hundred-points = Centena
award-hundred-points-task = Some 100 pontos ao todo no 24
award-quick-answer = Bateu o olho
award-quick-answer-task = Responda em até 10 segundos
award-three-times = Tabuada
award-three-times-task = Use três × em uma conta
award-ten-point-turn = Obra-prima
award-ten-point-turn-task = Faça 10 pontos de uma vez
award-fraction = Em pedaços
award-fraction-task = Dê uma resposta que exija fração
award-classic-with-no-skip = Mão por mão
award-classic-with-no-skip-task = Termine um Clássico sem pular
award-clean-level = Impecável
award-clean-level-task = Termine o modo Nível sem punição
award-stage-ten = Maratona
award-stage-ten-task = Chegue à fase 10 no Desafio
award-first-daily = Estreia
award-first-daily-task = Faça um Diário
award-week-streak = Semana cheia
award-week-streak-task = Faça o Diário 7 dias seguidos
