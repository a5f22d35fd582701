### As páginas públicas do nó.

game-name =
    { $id ->
        [uno] Uno
       *[other] { $id }
    }
mode-classic = Clássico
mode-level = Nível
mode-challenge = Desafio
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

list-more = { $most }, { $next }
list-end = { $most } e { $last }
date-day = { $day }/{ $month }/{ $year }
date-month = { $month }/{ $year }
date-week = Semana de { $day }

tab-daily = Diário
tab-games = Jogos
play = Jogar
nav-boards = Rankings
nav-pages = Páginas
previous = ← Anterior
next = Próxima →
contact = Contato:
times-in-utc = Horários em UTC.
this-node = Este nó
operator = Admin
not-found = Nada aqui
not-found-text = Essa página, pessoa ou jogo não existe neste nó.
cannot-show = Não dá para exibir a página
partial = Rankings incompletos.
partial-text =
    { $count ->
        [1] Falta { $count } resultado que este nó só poderá conferir quando for atualizado.
       *[other] Faltam { $count } resultados que este nó só poderá conferir quando for atualizado.
    }

rank = Pos.
player = Nome
players = Jogadores
rating = Rating
provisional = Provisório
points = Pontos
wins = Venceu
games = Jogos
game = Jogo
score = Pontos
time = Tempo
stage = Fase
streak = Sequência
date = Data
day = Dia
when = Quando
winner = Venceu
against = Contra
result = Resultado
board = Ranking
best = Recorde

board-title = Ranking de { $game }
board-about = O rating mede a habilidade, e os pontos premiam quem joga muito. A interrogação indica provisório.
board-about-period = Todos começam do zero, e a ordem é a dos pontos ganhos no período.
board-by-rating = Por rating
board-by-points = Por pontos
board-solo = { $mode } solo
board-about-classic = A maior pontuação de cada pessoa em um baralho.
board-about-level = O melhor tempo de cada pessoa em dez enigmas, com punições.
board-about-challenge = A fase mais alta que cada pessoa alcançou contra o relógio.
board-daily = Diário de { $day }
board-about-daily = Uma mão para todos, em ordem de pontos e depois de sequência. A rapidez não conta.
board-dated = { $dates }.
board-week = Semana
board-month = Mês
board-all-time = Geral
board-periods = Períodos
board-related = Outros rankings
board-past-winners = Quem já venceu
board-no-winners = Ninguém ainda.
board-earlier-winners = Quem venceu antes
board-empty = Ninguém neste ranking ainda.
board-be-first = Saia na frente.

games-latest = Últimos jogos
games-about = Jogos ranqueados neste nó e na liga dele, vencedores à frente.
games-none = Sem jogos ranqueados.
game-won = Venceu
game-left = Saiu
game-lost = Perdeu
game-not-counted = não contou
game-title = Um jogo de { $game }
game-won-by =
    { $count ->
        [1] { $names } venceu no { $game }
       *[other] { $names } venceram no { $game }
    }
game-players = { $count } jogadores
game-limit = Há um limite diário de jogos que contam entre as mesmas duas pessoas.
game-replay = Ver o replay
game-download = Baixar o registro
game-check = Faça a conferência
game-check-text = Toda jogada é assinada, e este comando confere o registro inteiro sem usar a rede:
game-witness = Testemunha

player-key = Chave:
player-rated = { $game } ranqueado
player-figures = O rating mede a habilidade e começa em 1000. A interrogação indica que ele se baseia em poucos jogos. A posição é pelo rating. Os pontos premiam quem joga: 25 por vitória, menos 10 por derrota. Vitórias e jogos contam só os ranqueados.
player-bests = Recordes solo
player-bests-about = A melhor partida em cada ranking e sua posição entre todas.
player-board = { $mode }, { CLAUSE($difficulty) }
player-best-points = { $score } pontos
player-best-time = { $score } min
player-best-stage = fase { $score }
player-dailies = Diários
player-dailies-about = Resolveu { $count }. Os pontos são o valor da resposta, e a sequência é quantos dias seguidos a pessoa tinha resolvido até ali.
player-games = Ranqueados
player-range = mínimo { $low }, máximo { $high }
player-chart = Evolução do rating: { player-range }
