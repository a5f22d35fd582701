### O clube que mantém o nó, seus rankings semanais e mensais e as denúncias à administração.

club-contact = Contato: { $contact }

boards-all-time = Geral
boards-week = Semana
boards-month = Mês
boards-week-of = { $first } a { $last }
boards-points-won = Pontos ganhos, { $when }
boards-best-runs = Recordes, { $when }
boards-nobody-yet =
    { $weekly ->
        [yes] Ninguém no ranking desta semana ainda. O primeiro lugar está livre.
       *[no] Ninguém no ranking deste mês ainda. O primeiro lugar está livre.
    }
boards-past-winners = Quem já venceu

report-title = Denunciar
report-a-name = Denunciar nome
report-choose = Escolha o nome a denunciar.
report-this-name = Denunciar este nome
report-table-of = Denunciar mesa de { $host }
report-more-about = Mais sobre { $name }
report-the-name = O nome
report-the-table = A mesa
report-name-about = Avise o admin deste nó sobre o nome “{ $name }”.
report-table-about = Avise o admin deste nó sobre a mesa de { $host }.
report-who-sees = Só o admin vê quem enviou.
report-reason = Qual o problema? (opcional)
report-send = Denunciar
report-sending = Enviando…
report-sent = Valeu! O admin recebeu sua denúncia.
report-done = Pronto
