### Uno: cartas, opções, jogadas e regras.

uno-title = Uno
uno-pitch = Combine a cor ou o número e bata primeiro.

uno-colour =
    { $colour ->
        [red] vermelho
        [yellow] amarelo
        [green] verde
       *[blue] azul
    }
uno-colour-label =
    { $colour ->
        [red] Vermelho
        [yellow] Amarelo
        [green] Verde
       *[blue] Azul
    }
uno-card = { $rank } { uno-colour }
uno-skip = Bloqueio
uno-reverse = Inverter
uno-draw-two = +2
uno-draw-four = +4
uno-wild = Curinga
uno-wild-four = Curinga +4
uno-unknown-card = uma carta
uno-wild-as = { $card } ({ $colour })

uno-term-stacking = acumular
uno-term-official = regras oficiais
uno-term-no-stacking = sem acumular
uno-term-no-challenge = sem desafio
uno-term-both = acumular e desafiar
uno-term-drawing = comprar até servir
uno-term-seven-zero = 7-0
uno-term-jump-in = corte
uno-term-multi-play = várias juntas
uno-term-match = série até { $goal }
uno-preset-stacking = Acumular
uno-preset-stacking-hint = Responda a um +2 ou +4 com o seu e repasse o total.
uno-preset-official = Oficial
uno-preset-official-hint = Sem acumular. Dá para desafiar o blefe de um +4.
uno-preset-party = Festa
uno-preset-party-hint = Acumular, com 7-0, corte e várias juntas.
uno-preset-own = Da casa
uno-switch-stacking = Acumular +2 e +4
uno-switch-challenge = Desafiar o +4
uno-switch-challenge-hint = Quem blefou é que compra as cartas
uno-seven-zero = 7-0
uno-seven-zero-hint = O 7 troca as mãos, e o 0 passa todas adiante
uno-jump-in = Corte
uno-jump-in-hint = Jogue fora da vez uma carta igual à da mesa
uno-multi-play = Várias juntas
uno-multi-play-hint = Jogue de uma vez várias do mesmo número
uno-draw-until-playable = Comprar até servir
uno-draw-until-playable-hint = Ninguém passa enquanto houver o que comprar
uno-length = Duração
uno-length-one-deal = Uma rodada
uno-length-match = Série
uno-target = Meta de pontos

uno-prompt-colour = Escolha a cor
uno-prompt-dealing = Dando as cartas…
uno-prompt-checking = Conferindo o +4…
uno-prompt-first-colour = Escolha a primeira cor
uno-prompt-drawing = Comprando…
uno-prompt-faces = { $name } encara +{ $count }
uno-prompt-turn-of = Vez de { $name }
uno-prompt-play-or-pass = Jogue ou passe
uno-prompt-play-or-draw = Jogue ou compre outra
uno-prompt-draw = Sua vez: compre uma carta
uno-prompt-must-pass = Nada serve: você passa
uno-prompt-stack = Acumule ou compre { $count }
uno-prompt-challenge = Desafie ou compre { $count }
uno-prompt-must-draw = Você compra { $count }
uno-prompt-trade = Toque em alguém para trocar
uno-prompt-exchanging = Trocando as mãos…
uno-prompt-jump = Você pode cortar!
uno-prompt-several = Toque para incluir ou tirar
uno-several-on-top = { $card } fica por cima
uno-hint = Dica: { $advice }
uno-prompt-timed = { $prompt } · { $seconds } s
uno-prompt-call =
    { $you ->
        [yes] Rápido, grite UNO!
       *[no] { $name } não gritou UNO
    }
uno-bluff-warning = Você tem a cor da mesa, então isto é um blefe

uno-turned = A primeira carta é { $card }
uno-named =
    { $voice ->
        [you] Você pediu { $colour }
       *[other] { $name } pediu { $colour }
        [present] { $name } pede { $colour }
    }
uno-played =
    { $voice ->
        [you] Você jogou { $card }
       *[other] { $name } jogou { $card }
        [present] { $name } joga { $card }
    }
uno-jumped =
    { $voice ->
        [you] Você cortou com { $card }
       *[other] { $name } cortou com { $card }
        [present] { $name } corta com { $card }
    }
uno-traded =
    { $voice ->
        [you] Você trocou de mão com { $partner }
        [partner] { $name } trocou de mão com você
       *[other] { $name } trocou de mão com { $partner }
        [present] { $name } troca de mão com { $partner }
    }
uno-hands-passed =
    { $present ->
        [yes] Todas as mãos passam adiante
       *[no] Todas as mãos rodaram
    }
uno-drew =
    { $voice ->
        [you] Você comprou { game-cards }
       *[other] { $name } comprou { game-cards }
    }
uno-drew-and-passed =
    { $voice ->
        [you] Você comprou uma e passou
       *[other] { $name } comprou uma e passou
    }
uno-passed =
    { $voice ->
        [you] Você passou
       *[other] { $name } passou
        [present] { $name } passa
    }
uno-missed =
    { $voice ->
        [you] Você ficou sem jogar
       *[other] { $name } ficou sem jogar
        [present] { $name } está ausente e não joga
    }
uno-skipped =
    { $voice ->
        [you] Você perdeu a vez
       *[other] { $name } perdeu a vez
        [present] { $name } perde a vez
    }
uno-called =
    { $voice ->
       *[other] UNO!
        [present] { $name } grita UNO!
    }
uno-caught =
    { $voice ->
        [you] Você pegou alguém sem UNO
        [shared] { game-you-and } pegaram alguém sem UNO
       *[other]
            { $count ->
                [1] { $names } pegou alguém sem UNO
               *[other] { $names } pegaram alguém sem UNO
            }
        [present]
            { $count ->
                [1] { $names } pega { $caught } sem UNO
               *[other] { $names } pegam { $caught } sem UNO
            }
    }
uno-bluffed =
    { $voice ->
        [you] Você blefou
       *[other] { $name } blefou
        [present] { $challenger } desafia o +4, que era blefe
    }
uno-was-honest =
    { $voice ->
       *[other] O +4 não era blefe
        [present] { $challenger } desafia o +4, que não era blefe
    }
uno-reshuffled =
    { $present ->
        [yes] O descarte é embaralhado e vira um novo monte
       *[no] Descarte embaralhado
    }
uno-scored =
    { $voice ->
        [you] Você marcou { $points }
        [shared] { game-you-and } marcaram { $points }
       *[other]
            { $count ->
                [1] { $names } marcou { $points }
               *[other] { $names } marcaram { $points }
            }
        [present]
            { $points ->
                [1] A rodada e { $points } ponto vão para { $names }
               *[other] A rodada e { $points } pontos vão para { $names }
            }
    }
uno-won-the-deal =
    { $voice ->
        [you] Você levou a rodada
        [shared] { game-you-and } levaram a rodada
       *[other]
            { $count ->
                [1] { $names } levou a rodada
               *[other] { $names } levaram a rodada
            }
    }

uno-plays-and-calls = { $name } joga { $card } e grita UNO
uno-plays-and-trades = { $name } joga { $card } e troca com { $partner }
uno-draws = { $name } compra
uno-draws-count = { $name } compra { $count }
uno-challenges = { $name } desafia o +4
uno-calls = { $name } grita UNO
uno-catches = { $name } pega alguém sem UNO
uno-stacked = A compra sobe para { game-cards }
uno-reversed = O sentido inverte

uno-advise-play = jogar { $card }
uno-advise-trade = jogar { $card } e trocar com { $partner }
uno-advise-draw = comprar
uno-advise-pass = passar
uno-advise-challenge = desafiar o +4
uno-advise-colour = pedir { $colour }
uno-advise-call = gritar UNO
uno-advise-catch = pegar quem não gritou

uno-button-call = UNO
uno-button-called = UNO, gritado com sua próxima carta
uno-button-challenge = Desafiar
uno-button-pass = Passar
uno-button-catch = Peguei!
uno-button-draw = Comprar
uno-button-draw-count = Comprar { $count }
uno-button-several = Várias
uno-button-play-count = Jogar { $count }
uno-trade-with = Trocar com { $name }, { game-cards }
uno-bubble-jump = Cortei!
uno-bubble-trade = Troca!
uno-shout = UNO!
uno-bubble-skipped = Bloqueio
uno-bubble-pass = Passo
uno-bubble-challenge = Duvido!
uno-bubble-caught = Pegaram! +{ $count }
uno-bubble-bluff = Blefe! +{ $count }
uno-seat-awaited = sem resposta
uno-seat-away = fora · { $count }
uno-seat-left = saiu · { game-cards }
uno-seat-score = { $points } pts
uno-seat-points = { $holding } · { $score }
uno-deal-number = rodada { $deal }
uno-points-of-goal = { $score } de { $goal } pontos
uno-cards-left = { game-cards } na mão

uno-pile = Monte, { game-cards }
uno-top-card = Na mesa: { $card }
uno-pending = Compra de { game-cards } pendente
uno-colour-in-play = Cor da mesa: { uno-colour }
uno-direction =
    { $clockwise ->
        [yes] Sentido horário
       *[no] Sentido anti-horário
    }
uno-picked-card = { $card }, marcada
uno-held-card =
    { $playable ->
        [yes] { $card }, jogável
       *[no] { $card }
    }

uno-error-no-match =
    { $wild ->
        [yes] { $card } não serve: jogue { uno-colour } ou um curinga.
       *[no] { $card } não serve: jogue { uno-colour }, qualquer { $rank } ou um curinga.
    }
uno-error-seat-count = O Uno é para 2 a 10 pessoas, não { $count }.
uno-error-challenge-with-stacking = Não dá para desafiar o +4 e acumular no mesmo jogo.
uno-error-no-seat = Você não tem lugar neste jogo.
uno-error-dealing = Espere as cartas.
uno-error-deal-over = A rodada acabou.
uno-error-window-open = Espere: ainda dá para gritar UNO ou pegar alguém.
uno-error-name-colour-first = Antes, escolha a cor do Curinga inicial.
uno-error-not-held = Você não tem essa carta.
uno-error-only-drawn-card = Depois de comprar, você só pode jogar a carta comprada.
uno-error-no-stacking = Compre { $count }: nestas regras não vale acumular.
uno-error-stack-on-two = Acumule um +2 ou +4, ou compre { $count }.
uno-error-stack-on-four = Sobre +4, só outro +4: acumule ou compre { $count }.
uno-error-colour-missing = Escolha a cor do curinga.
uno-error-colour-unwanted = Só se escolhe cor com um curinga.
uno-error-already-drew = Você já comprou: jogue essa carta ou passe.
uno-error-nothing-to-draw = Não há o que comprar: jogue uma carta ou passe.
uno-error-draw-before-passing = Compre uma antes de passar.
uno-error-penalty-pending = Não dá para passar agora: compre { $count }.
uno-error-keep-drawing = Continue comprando até jogar uma carta.
uno-error-challenge-off = Nestas regras não se desafia o +4.
uno-error-nothing-to-challenge = Não há +4 para desafiar.
uno-error-nothing-to-call = Grite UNO ao ficar com uma carta só.
uno-error-nobody-to-catch = Não há ninguém para pegar.
uno-error-repeated = Você já fez isso.
uno-error-trade-missing = Escolha com quem trocar de mão.
uno-error-trade-unwanted = Só se troca de mão na regra 7-0, com um 7 que não seja sua última carta.
uno-error-trade-with-self = A troca tem que ser com outra pessoa.
uno-error-no-such-seat = Esse lugar não existe nesta mesa.
uno-error-one-at-a-time = Nestas regras é uma carta por vez.
uno-error-mixed-numbers = Cartas jogadas juntas precisam ter o mesmo número.
uno-error-no-twin = Não é sua vez, e só dá para cortar com outro { $card }.
uno-error-jump-too-late = Não é sua vez, e já é tarde para cortar.
uno-error-nothing-to-jump-on = Não é sua vez, e não se corta a primeira carta, um curinga nem uma carta de compra.
uno-error-jump-with-one = Corte com uma carta só.

uno-rule-aim = Bata primeiro
uno-rule-aim-text = Na sua vez, jogue uma carta com a cor, o número ou o símbolo da carta da mesa. Ou compre uma e então jogue-a ou passe. Para jogar, toque na carta ou arraste-a para fora da mão. Cada cor tem sua própria forma.
uno-rule-call = Grite UNO
uno-rule-call-text = Aperte UNO antes de jogar a penúltima carta. Se esquecer, o jogo espera até três segundos e ainda dá para apertar, mas depois do primeiro segundo outra pessoa pode pegar você. Os bots esperam dois e meio.
uno-rule-catch = Peguei!
uno-rule-catch-text = Quando alguém fica com uma carta e não grita UNO, Peguei! acende após um segundo. Aperte antes do grito, e a pessoa compra duas.
uno-rule-timer = Tempo por vez
uno-rule-timer-text = Se a mesa tiver limite, um anel se esvazia em volta de quem joga. Quando ele acaba, o jogo compra e passa por você. Depois de duas vezes seguidas, faz isso na hora, até você voltar.
uno-rule-drawing = Comprar até servir
uno-rule-drawing-text = Com esta opção não dá para passar: jogue a carta comprada ou compre outra.
uno-rule-stacking = Acumular
uno-rule-stacking-text = Responda a um +2 com qualquer +2 ou um +4, e a um +4 com outro +4. Quem não responder compra o total.
uno-rule-challenge = O desafio
uno-rule-challenge-text = Quem leva um +4 pode desafiá-lo. Se quem jogou tinha uma carta da cor da mesa, compra tudo. Se não tinha, quem desafiou compra tudo e mais duas.
uno-rule-seven-zero = Com um 7, toque em alguém e troquem as mãos inteiras. Um 0 passa cada mão adiante, no sentido do jogo. Ninguém grita UNO depois deles, e, se for sua última carta, você só vence.
uno-rule-jump-in = Se você tem uma carta idêntica à recém-jogada, ela acende. Toque nela antes da próxima jogada, e o jogo segue de você. Não vale na primeira carta, em curinga ou carta de compra.
uno-rule-multi-play = Aperte Várias para jogar juntas cartas do mesmo número. Uma delas tem que servir na mesa, e a última escolhida fica por cima. Não vale depois de comprar.
uno-rule-points = Pontos
uno-rule-points-text = Quem bate soma as cartas das outras mãos: números pelo valor; Bloqueio, Inverter e +2 valem 20; curingas, 50. A série vai até { $goal }.
uno-rule-keys = Teclado
uno-rule-keys-text = Esquerda e Direita escolhem a carta, e Enter joga. D compra, P passa, U grita UNO, C pega ou desafia, J corta, S escolhe várias, H dá uma dica contra bots, e R, Y, G ou B pedem vermelho, amarelo, verde ou azul. T abre o chat.
uno-rule-skip = Quem vem depois perde a vez.
uno-rule-reverse = Inverte o sentido. Com duas pessoas, vale como Bloqueio.
uno-rule-draw-two = Quem vem depois compra duas e perde a vez.
uno-rule-wild = Serve em tudo, e você escolhe a cor.
uno-rule-draw-four = Um Curinga que também faz quem vem depois comprar quatro e perder a vez.
