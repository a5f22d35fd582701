### El club que lleva el nodo, sus rankings semanales y mensuales, y las denuncias a su operador.

club-contact = Contacto: { $contact }

boards-all-time = Histórico
boards-week = Semana
boards-month = Mes
boards-week-of = { $first } al { $last }
boards-points-won = Puntos, { $when }
boards-best-runs = Récords, { $when }
boards-nobody-yet =
    { $weekly ->
        [yes] Aún no hay nadie en el ranking de la semana. El primer puesto te espera.
       *[no] Aún no hay nadie en el ranking del mes. El primer puesto te espera.
    }
boards-past-winners = Ya ganaron

report-title = Denunciar
report-a-name = Denunciar nombre
report-choose = Elige qué nombre denunciar.
report-this-name = Denunciar el nombre
report-table-of = Denunciar mesa de { $host }
report-more-about = Más sobre { $name }
report-the-name = El nombre
report-the-table = La mesa
report-name-about = Avisa al operador de este nodo sobre el nombre «{ $name }».
report-table-about = Avisa al operador del nodo sobre la mesa de { $host }.
report-who-sees = Solo el operador ve quién la envió.
report-reason = ¿Qué ocurre? (opcional)
report-send = Enviar
report-sending = Enviando…
report-sent = Gracias. El operador ya tiene tu denuncia.
report-done = Listo
