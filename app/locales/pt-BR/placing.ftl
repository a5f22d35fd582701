### Se um resultado está no ranking, e por que um jogo não tem replay.

placing-placed = Este resultado está no ranking.
placing-waiting = Este resultado está salvo no aparelho em que foi jogado e vai para o ranking quando o nó responder.
placing-refused = Este resultado não está no ranking: o nó não o aceitou.
placing-unheard = Este aparelho não sabe se o resultado chegou ao ranking.
placing-unranked = Esta partida é casual, então não está no ranking.
placing-guest = Visitantes não entram nos rankings.
run-queued =
    A partida está salva e vai para o ranking quando o nó responder. { $timed ->
        [yes] É o nó que marca o tempo, então ela precisa chegar em instantes.
       *[no] Ela pode esperar um dia, e você já pode sair.
    }
daily-handing-in = Vendo o ranking…
daily-no-node = Sua resposta está salva. Ela entra no ranking se você jogar em um nó hoje.
daily-absent = Sua resposta não está no ranking deste nó.
daily-unknown = Não deu para buscar sua resposta no ranking: { CLAUSE($cause) }.

history-placed = No ranking
history-waiting = Pendente
history-refused = Fora do ranking
history-unheard = Não confirmado
history-unranked = Casual
history-no-replay = Sem replay
history-replays-stay = O replay fica no aparelho em que você jogou. Só jogos ranqueados podem ser vistos de qualquer aparelho.
no-replay-solo = Partidas solo não têm replay.
no-replay-left = Não há replay, porque você saiu antes do fim.
no-replay-elsewhere = Este jogo foi em outro aparelho, e o replay está lá.
no-replay-old = O replay não está mais aqui. Este aparelho guarda os { $count } últimos.
no-replay-elsewhere-or-old = O replay está no aparelho em que você jogou, a menos que lá haja { $count } mais novos.
