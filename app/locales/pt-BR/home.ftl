### A tela inicial e os caminhos dela até uma mesa.

home-join = Entrar
home-invite = Link ou código
home-host = Criar mesa
home-host-hint = Convide por link
home-rooms = Mesas abertas
home-rooms-hint = Entre ou assista
home-friends = Jogar com amigos
home-settings = Ajustes
home-boards = Rankings
home-profile = Perfil
home-title = Wildsum
home-play-now = Jogar já
home-options = Opções
home-quick-play = Jogo rápido
home-banner = { $name }. { $pitch }
home-options-of = Opções de { $game }
home-quick-play-of = Jogo rápido: { $game }

draft-level-easy = Fácil
draft-level-normal = Normal
draft-level-hard = Difícil
draft-seats = Lugares
draft-bots = Bots
draft-turn = Tempo por vez
draft-rated = Ranqueado
draft-rated-hint = Vale para o ranking. Sem bots, e sair é derrota.
draft-public = Pública
draft-public-hint = Aparece para todos nas mesas abertas
draft-grace = Quanto tempo esperar por quem perde a conexão
draft-keep = Quanto tempo guardar o lugar de quem se ausenta
draft-table = Mesa
draft-opponents = Oponentes
draft-password = Senha
draft-password-hint = Senha, se quiser
draft-rules = Regras
draft-play-bots = Jogar contra bots
draft-start = Começar
draft-host = Criar mesa
draft-open = Abrir a mesa
draft-no-timer = Livre
draft-seconds = { $seconds } s
draft-minutes = { $minutes } min
draft-against-bots =
    { $count ->
        [1] { $count } bot no { CLAUSE($level) } · { $rules }
       *[other] { $count } bots no { CLAUSE($level) } · { $rules }
    }

rooms-title = Mesas abertas
rooms-looking = Procurando mesas…
rooms-nearby-only = Só aparecem as mesas da sua rede. Adicione um nó em Ajustes para ver mais.
rooms-none = Sem mesas abertas
rooms-none-hint = Mesas públicas aparecem aqui assim que abrem.
rooms-host = Criar mesa
rooms-join = Entrar
rooms-join-next = Entrar na fila
rooms-watch = Assistir
rooms-playing = Em jogo
rooms-rated = Ranqueado
rooms-password = Senha
rooms-nearby = Na sua rede
rooms-newer = { $game } · exige um Wildsum mais novo
rooms-quick = { $game } rápido
rooms-seats = { $taken } de { $count } lugares
rooms-enter =
    { $join ->
        [yes] Jogar na mesa de { $host }
       *[no] Ver a mesa de { $host }
    }

recent-title = Salas recentes
recent-with =
    { $others ->
        [0] { $name }
       *[other] { $name } +{ $others }
    }
recent-detail = { $game } · { $when }
recent-forget = Esquecer sala { $code }
