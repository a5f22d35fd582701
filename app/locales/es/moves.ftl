### Una misma persona en varios dispositivos.

transfer-offer = Crear enlace
transfer-paste = Pegar enlace
transfer-paste-about = En tu otro dispositivo, abre el perfil y pulsa «Crear enlace».
transfer-link = El enlace
transfer-open-link = Abrir el enlace
transfer-merge = Combinar
transfer-merge-earlier = Combinar tu progreso anterior
transfer-merged = Tu progreso del otro dispositivo se sumó al de este.
format-altered = Está dañado: se modificó después de exportarlo.
error-too-much-progress = No se puede importar: el perfil sería demasiado grande para exportarlo.

offer-title = Jugar en otro dispositivo
offer-making = Creando el enlace…
offer-qr = Código QR del enlace
offer-copy = Copiar
offer-how =
    Escanea el código con tu otro dispositivo o abre allí el enlace. Sirve una vez, { $minutes ->
        [one] por un minuto más
       *[other] por { $minutes } minutos
    }.
offer-private = Quien lo abra podrá jugar como tú: no se lo envíes a nadie.
offer-this-device = El enlace solo sirve en este dispositivo.
offer-this-network = El enlace solo sirve en esta red.
offer-taken = El enlace ya se abrió. Para traer también el progreso de ese dispositivo, crea un enlace allí.
offer-expired = El enlace caducó.
offer-again = Crear otro enlace

arrival-title = Traer un perfil
arrival-fetching = Trayendo el perfil…
arrival-question = ¿Jugar como { $other } en este dispositivo? Acepta solo si el enlace es tuyo. { $name } ({ games-count }) se conserva, y puedes recuperarlo desde el perfil.
arrival-accept = Sí, soy yo
arrival-done = Listo
arrival-guest = Wildsum está abierto en otra pestaña o ventana, que tiene el perfil. El enlace sigue sin usar: cópialo y pulsa «Pegar enlace» en el perfil de allí.
move-not-a-link = Eso no es un enlace a un perfil.
move-cut-short = El enlace está incompleto. Cópialo entero o escanea su código.
move-used = Este enlace ya se usó, y solo sirve una vez. Crea uno nuevo en tu otro dispositivo.
move-expired = El enlace caducó o está mal escrito. Crea uno nuevo en tu otro dispositivo.
move-unreadable = El perfil llegó dañado o de una versión más nueva de Wildsum. Crea un enlace nuevo en tu otro dispositivo.
move-old-node = Hay que actualizar el nodo { $url } para mover perfiles. Mejor exporta e importa un archivo.
move-too-large = Tu perfil no cabe en un enlace. Mejor exporta e importa un archivo.
