### O que deu errado, em frases completas.

error-unforeseen = Algo deu errado: { $detail }.

text-empty = Está vazio.
text-too-long = Tem mais de { $most } caracteres.
text-control = Contém um caractere de controle.

terms-version = O jogo usa a versão { $version } das regras, que este programa não conhece.
terms-not-in-version = A versão { $version } das regras não tem essas opções.
terms-turn-timer = O tempo por vez deve ser de { $least } a { $most } segundos.
terms-grace = A tolerância deve ser de 1 a 300 segundos.
terms-no-person = A mesa precisa de ao menos uma pessoa.
terms-same-key = Uma chave não pode ocupar dois lugares na mesa.
terms-rated-seats = Jogo ranqueado exige duas ou mais pessoas, sem bots.
terms-rated-timer = Jogo ranqueado exige tempo por vez.
terms-rated-options = Séries de várias rodadas e regras da casa não valem em jogo ranqueado.
terms-unsigned = Alguém na lista da mesa não assinou o jogo.

record-not-a-record = Este não é o registro de um jogo do Wildsum.
record-offline = Este é o registro de um jogo offline, que ninguém assinou.
record-version = O registro usa a versão { $version } do formato, que este programa não conhece.
record-too-large = O registro tem mais de { $mebibytes } MiB.
record-damaged = Registro incompleto ou danificado.
record-genesis = O início do registro foi recusado: { CLAUSE($cause) }.
record-entry = A entrada { $height } do registro foi recusada: { CLAUSE($cause) }.
record-signature = A última assinatura do lugar { $seat } não bate com o registro.
record-proof = Uma prova do registro não é válida.
record-unfinished = O registro acaba antes da decisão do jogo.

entry-other-head = Ela segue outra cadeia.
entry-not-owed = Ela vem de um lugar que não deve mensagem.
entry-forged = A assinatura não confere.
entry-too-large = É grande demais.
entry-incomplete = Falta a mensagem de um dos lugares.
entry-wrong-kind = Não é o que a rodada pede.
entry-not-held = Ela abre uma carta que o lugar não tem.
entry-wrong-nonce = O nonce não é o prometido.
entry-wrong-key = Ela revela a chave errada.
entry-bad-stops = As paradas de quem ficou divergem nesta queda.
entry-bad-evidence = A evidência não é válida.
proof-wrong-length = Uma prova tem o tamanho errado.
proof-not-a-point = Uma prova tem bytes que não são um ponto.
proof-zero-key = Uma chave ou máscara é zero.
proof-false = Uma prova não é válida.
proof-holds-one = A mão tem uma carta que nega ter.
proof-cards-lost = As cartas não batem com o baralho.

closed-left = Você saiu da mesa.
closed-full = A sala está cheia.
closed-started = O jogo já começou, mas você pode assistir.
closed-needs-password = A sala pede uma senha.
closed-wrong-password = Essa não é a senha da sala.
closed-wrong-version = A sala usa a versão { $version } do protocolo: atualize este app.
unknown-game = Atualize este app: ele não conhece o jogo “{ $game }”.
unknown-rule = Atualize este app: ele não conhece a regra “{ $rule }”.
closed-kicked = O host removeu você da sala.
closed-no-answer = Ninguém na sala responde.
closed-idle = A sala fechou por inatividade.
closed-deserted = Todo mundo saiu da sala.
closed-other-witness = Os jogos desta mesa seriam ranqueados por um nó diferente do que está no convite, onde seus resultados não contariam.
closed-missed = O jogo acabou na sua ausência, e todo mundo saiu.

refused-not-now = Não dá para fazer agora.
refused-not-host = Só o host pode fazer isso.
refused-full = Não há lugar livre.
refused-too-few-seats =
    { $count ->
        [1] { $count } lugar já está ocupado.
       *[other] { $count } lugares já ocupados.
    }
refused-alone = A mesa precisa de mais alguém.
refused-not-ready = { $name } não confirmou.
refused-watching = Você está assistindo ao jogo.
refused-paused = A mesa ainda não aceita jogadas.
refused-too-early = Calma: ainda dá tempo de gritarem.
refused-too-late = Foi tarde demais.
refused-too-fast = Você está escrevendo rápido demais: espere.
refused-muted = O host silenciou você.
refused-node-down = O nó está inacessível, então o jogo ainda não pode começar.
refused-damaged = O jogo salvo está danificado.
refused-version = O jogo salvo usa a versão { $version } do formato, que este programa não conhece.
refused-other-identity = O jogo salvo pertence a outra identidade.

address-scheme = O endereço de um nó começa com http:// ou https://.
address-shape = O endereço de um nó é como https://play.example.org ou http://192.168.1.5:2424.
address-port = A porta no endereço de um nó é um número de 1 a 65535.
bad-invite-unknown = Um convite é um link ou um código de sala com seis letras e números, como K7M2QX.
bad-invite-no-room = O link não indica sala: um convite termina em código, como /#K7M2QX.
bad-invite-node = O convite está danificado: { CLAUSE($cause) }.

net-timeout = Sem acesso ao nó em { $url }: ele não respondeu a tempo.
net-unknown-name = Sem acesso ao nó em { $url }: o nome não foi encontrado.
net-not-listening = Sem acesso ao nó em { $url }: nada atende nesse endereço.
net-down-or-offline = Sem acesso ao nó em { $url }: ele caiu ou este aparelho está offline.
net-redirects = Sem acesso ao nó em { $url }: ele redireciona, então confira se é http:// ou https://.
net-server-error = Sem acesso ao nó em { $url }: o servidor diz que está fora do ar.
net-unreachable = Sem acesso ao nó em { $url }: { $detail }.
net-not-a-node = { $url } responde, mas não é um nó do Wildsum.
net-app-is-older = O nó usa a versão { $theirs } do protocolo, e este app, a { $ours }: o app precisa ser atualizado.
net-node-is-older = O nó usa a versão { $theirs } do protocolo, e este app, a { $ours }: o nó precisa ser atualizado.
net-node-full = O nó em { $url } está cheio; tente mais tarde ou use outro nó.
net-no-socket = O nó em { $url } responde, mas a conexão do jogo falha; um proxy pode estar bloqueando WebSockets.
net-loopback-only = { $url } não está neste aparelho, e um --listen em loopback mantém todo o tráfego aqui.
net-lost = A conexão com o nó caiu.
net-not-connected = Sem conexão com um nó.
net-no-such-room = A sala { $code } não existe: ela fechou ou o código está errado.
net-not-nearby = Ninguém nesta rede está na sala { $code }: use o link completo do convite ou informe o nó.
net-listen = Falha ao escutar em { $ip }: { $detail }.
net-unreadable = { $url } não respondeu como um nó de ranking (status HTTP { $status }).

node-too-many-rooms = O nó não tem espaço para outra sala; tente mais tarde ou use outro nó.
node-crowded = Não cabe mais ninguém para assistir na sala.
node-not-your-room = Só quem joga na sala pode mudar o anúncio dela.
node-too-fast = O nó está recebendo pedidos demais daqui; tente de novo em instantes.
node-unexpected = O nó não aceita esse pedido.
node-closed-room = O admin do nó fechou a sala { $code }.
node-banned-you = O admin do nó baniu você, então não dá para jogar nem assistir aqui.
node-banned-you-for = O admin do nó baniu você, então não dá para jogar nem assistir aqui. Motivo: “{ $reason }”
node-ask-operator =
    { $verdict }
    Contato: { $contact }
node-no-periods = Este nó precisa ser atualizado para ter rankings semanais e mensais.
node-no-reports = Este nó não recebe denúncias: ele roda no app de alguém ou está desatualizado.
node-bad-request = O nó não conseguiu ler o pedido ({ $detail }).
node-bad-signature = O nó não aceita a assinatura.
node-not-found = O nó não tem isso ({ $detail }).
node-too-large = Isso é grande demais para o nó.
node-banned = O nó baniu alguém ({ $detail }).
node-invalid-record = O nó recusou o registro ({ $detail }).
node-not-ratable = O nó não ranqueia este jogo ({ $detail }).
node-bad-ticket = O nó recusou o tíquete da partida ({ $detail }).
node-invalid-run = O nó recusou a partida ({ $detail }).
node-wrong-answer = Para o nó, a resposta está errada ({ $detail }).
node-wrong-date = O ranking do dia está fechado.
node-already-answered = Você já respondeu a este Diário.
node-rate-limited = O nó está recebendo pedidos demais daqui; tente de novo em um minuto.
node-unavailable = O nó não pode fazer isso agora ({ $detail }).
node-other = O nó recusou isso ({ $detail }).

store-full = Não há mais espaço para salvar.
store-blocked = Este navegador não deixa a página guardar nada.
store-taken-over = O perfil agora está aberto em outra aba.
store-no-folder = Esta conta não tem pasta de dados: use --profile.
store-system = { $detail }.
format-not-ours =
    { $kind ->
        [export] Não é um arquivo exportado do Wildsum.
        [identity] Não é um arquivo de identidade Wildsum.
       *[profile] Não é um arquivo de perfil do Wildsum.
    }
format-cut-off = Está vazio ou incompleto.
format-newer = Vem de uma versão mais nova do Wildsum (formato { $version }).
format-unknown = Vem de uma versão mais nova do Wildsum (menciona “{ $name }”).
format-wrong-secret = Está danificado: o segredo não bate com a chave.
format-damaged = Está danificado: { $detail }.
notice-guest = Seu perfil está aberto em outro lugar, então aqui você joga como visitante, sem salvar o progresso.
notice-set-aside =
    { $what ->
        [identity] Não deu para ler sua identidade ({ CLAUSE($cause) }), então você tem uma nova. A antiga ficou em { $kept_at }.
       *[profile] Não deu para ler seu perfil ({ CLAUSE($cause) }), então você tem um novo. O antigo ficou em { $kept_at }.
    }
notice-newer-profile = Uma versão mais nova do Wildsum salvou seu perfil. Ele fica como está, e nada será salvo até você atualizar: { CLAUSE($cause) }.
notice-newer-file =
    { $what ->
        [table] Uma versão mais nova do Wildsum salvou uma mesa (formato { $version }). Ela fica como está até você atualizar.
        [run] Uma versão mais nova do Wildsum salvou uma partida solo (formato { $version }). Ela fica como está, e nenhuma outra será salva até você atualizar.
       *[result] Uma versão mais nova do Wildsum salvou um resultado (formato { $version }). Ele fica como está e será enviado quando você atualizar.
    }
notice-not-saving = Seu progresso não está sendo salvo: { CLAUSE($cause) }.

error-import = Não dá para importar: { CLAUSE($cause) }.
error-replay = Não dá para ver o replay: { CLAUSE($cause) }.
error-other-game = Não dá para ver o replay: o registro é de outro jogo.
error-bad-node = “{ $text }” não indica um nó: { CLAUSE($cause) }.
error-guest = O perfil está aberto em outra janela: feche-a primeiro.
error-at-table = Saia da mesa primeiro.
error-store = Falha ao salvar: { CLAUSE($cause) }.
error-no-node = Não há nó definido, e você ainda não jogou em nenhum.
error-nodes-down =
    { $count ->
        [1] Seu nó não responde.
       *[other] Nenhum dos seus { $count } nós responde.
    }
error-timed-out = O nó não respondeu a tempo.
error-no-witness = O nó em { $url } não ranqueia jogos.
error-old-node = O nó em { $url } precisa ser atualizado para ranquear este jogo. Uma mesa casual funciona.
error-built-in-node = O nó embutido não iniciou: { $detail }.
error-queued = Está salvo e será enviado depois, porque { CLAUSE($cause) }.
error-ended = Esse jogo acabou, e não há ninguém na sala.
error-ended-won = Esse jogo acabou, e não há ninguém na sala. Vitória de { $names }.
error-interrupted = O pedido foi interrompido.
error-already-solved = Você já resolveu o Diário de { $date }, e vale a primeira resposta certa.
