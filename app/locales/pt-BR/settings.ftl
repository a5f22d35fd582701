### A tela de ajustes.

settings-title = Ajustes

settings-language = Idioma
settings-language-system = Sistema

settings-name = Nome
settings-your-name = Seu nome
settings-suggest-name = Sugerir um nome
settings-bad-name = Não dá para usar esse nome: { CLAUSE($cause) }. Você ainda é { $kept }.

settings-look = Visual
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-text-size = Texto
settings-percent = { $percent }%
settings-reduce-motion = Menos animação
settings-reduce-motion-hint = As cartas se movem na hora, e nada treme nem cai
settings-read-aloud = Narração
settings-read-aloud-hint = Fala de quem é a vez, cada jogada e o item em foco

settings-sound = Som
settings-mute = Mudo
settings-volume = Volume
settings-volume-at = Volume { $percent }%

settings-bots = Bots
settings-pace = Ritmo dos bots e das jogadas forçadas
settings-pace-relaxed = Calmo
settings-pace-normal = Normal
settings-pace-quick = Rápido
settings-pace-instant = Na hora

settings-nodes = Nós
settings-nodes-about = Um nó é um servidor que lista mesas, conecta pessoas e guarda os rankings. Adicione um público para jogar com amigos de outras redes. Vale o primeiro que responder.
settings-node-address = Endereço do nó
settings-add-node = Incluir
settings-remove-node = Remover { $node }
