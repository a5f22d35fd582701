### La ventana o el navegador que rodea al juego.

device-title = Wildsum
device-title-with-news = ● { $news } – Wildsum
device-share-link = Compartir

attention-turn = Tu turno
attention-starting = Empieza la partida
attention-sat-down = { $name } se sentó
attention-notify = Notificaciones
attention-notify-hint = Cuando te toca o alguien se sienta, mientras estás en otra pestaña o app
attention-notify-refused = El navegador bloquea las notificaciones de Wildsum. Permítelas en sus ajustes para este sitio.

install-title = ¿Ya jugabas en Safari?
install-how = Esta app empieza con un perfil nuevo, porque el iPhone la separa de Safari. Para traer tu nombre, racha y ratings, abre tu perfil en Safari, elige «{ transfer-offer }» y cópialo. Luego elige «{ transfer-paste }» en el perfil de aquí.
install-open-profile = Abrir mi perfil
install-dismiss = Empiezo de cero
