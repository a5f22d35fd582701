### Conexões diretas entre quem joga.

direct-ask = Conexão direta
direct-ask-hint = Mais rápida com quem também usa, mas mostra seu IP a todos nesta sala, que já esteve aberta a desconhecidos.
direct-setting = Conexão direta em salas privadas
direct-setting-hint = Mais rápida, e o jogo segue se o nó cair. Quem está na sala pode ver seu endereço IP.
direct-node-down = O nó está inacessível, então ninguém pode entrar. Todos aqui têm conexão direta e podem continuar.
direct-node-down-page = O nó está inacessível, mas todos aqui têm conexão direta e podem continuar. Deixe esta página aberta: sem o nó, ninguém entra nem volta.
direct-playing-on = O nó caiu. O jogo continua.
