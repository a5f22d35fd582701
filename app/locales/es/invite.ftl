### Para quién sirve una invitación.

invite-copy-for-app = Copiar para escritorio
invite-copied = Se ha copiado.
invite-for-app = Pega esto en la app de escritorio de Wildsum: { $link }
invite-client-building = Se está compilando el cliente web, lo que tarda unos minutos la primera vez. Luego verás aquí el enlace y el código QR para teléfonos.
invite-client-failed = No hay enlace para teléfonos: no se pudo compilar el cliente web: { $detail }
invite-client-missing =
    { $own_node ->
        [yes] No hay enlace para teléfonos: esta copia de Wildsum no tiene cliente web. Iníciala con «cargo play» o ejecuta «wildsum-cli build-client» una vez.
       *[no] No hay enlace para teléfonos: el nodo de esta mesa no tiene cliente web.
    }
invite-client-unknown = No hay enlace para teléfonos mientras el nodo no responda.

internet-switch = Abrir a internet
internet-hint = Deja entrar por tu router a amigos de fuera. Verán tu dirección IP.
internet-this-device = Solo sirve en este dispositivo.
internet-this-network = Solo sirve en esta red.
internet-asking = Consultando al router…
internet-elsewhere = Fuera
internet-home = En casa
internet-open = Tu router abrió el paso hasta que se cierre la sala o salgas. Quien encuentre tu dirección puede usar esta app como nodo y ver sus mesas públicas y rankings. Si tus amigos no pueden entrar, permite Wildsum en tu firewall.
internet-otherwise = Otra persona puede crear la mesa, o puedes añadir un nodo público en Ajustes.
internet-loopback = Sin abrir: Wildsum se inició para escuchar solo en este dispositivo.
internet-no-router = Sin abrir: ningún router responde. Quizá tenga UPnP desactivado. { internet-otherwise }
internet-carrier-nat = Sin abrir: tu proveedor comparte una dirección entre sus clientes (CGNAT). { internet-otherwise }
internet-double-nat = Sin abrir: tu router tiene la dirección privada { $address }, así que está detrás de otro (doble NAT). { internet-otherwise }
internet-no-address = Sin abrir: tu router no da una dirección pública, así que no tiene conexión o está detrás de otro. { internet-otherwise }
internet-refused = Sin abrir: tu router lo rechaza. Quizá debas permitir UPnP a este dispositivo en sus ajustes. { internet-otherwise }
internet-silent = Sin abrir: tu router no da una respuesta útil. { internet-otherwise }
