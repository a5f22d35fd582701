### Para quem um convite funciona.

invite-copy-for-app = Copiar para o app desktop
invite-copied = Convite copiado.
invite-for-app = Cole isto no app desktop do Wildsum: { $link }
invite-client-building = A versão web está sendo compilada, o que leva alguns minutos na primeira vez. Depois, o link e o QR code para celulares aparecem aqui.
invite-client-failed = Não há link para celulares, pois não deu para compilar a versão web: { $detail }
invite-client-missing =
    { $own_node ->
        [yes] Não há link para celulares, pois esta cópia do Wildsum não tem a versão web. Inicie com “cargo play” ou rode “wildsum-cli build-client” uma vez.
       *[no] Não há link para celulares, pois o nó desta mesa não tem a versão web.
    }
invite-client-unknown = Não há link para celulares enquanto o nó não responder.

internet-switch = Abrir para a internet
internet-hint = Deixa amigos de fora entrarem pelo seu roteador. Eles veem seu IP.
internet-this-device = Este convite só funciona neste aparelho.
internet-this-network = Este convite só funciona nesta rede.
internet-asking = Pedindo ao roteador…
internet-elsewhere = De fora
internet-home = Em casa
internet-open = Seu roteador liberou o acesso até a sala fechar ou você sair. Quem achar seu endereço pode usar este app como nó e ver as mesas públicas e os rankings dele. Se seus amigos não conseguirem entrar, libere o Wildsum no firewall.
internet-otherwise = Outra pessoa pode criar a mesa, ou adicione um nó público em Ajustes.
internet-loopback = Não abriu: o Wildsum foi iniciado para escutar só neste aparelho.
internet-no-router = Não abriu: nenhum roteador responde. O UPnP pode estar desligado. { internet-otherwise }
internet-carrier-nat = Não abriu: seu provedor divide um só endereço entre os clientes (CGNAT). { internet-otherwise }
internet-double-nat = Não abriu: seu roteador tem o endereço privado { $address }, então está atrás de outro (NAT duplo). { internet-otherwise }
internet-no-address = Não abriu: seu roteador não informa endereço público, então está offline ou atrás de outro. { internet-otherwise }
internet-refused = Não abriu: seu roteador recusou. Talvez seja preciso liberar o UPnP para este aparelho. { internet-otherwise }
internet-silent = Não abriu: seu roteador não deu resposta útil. { internet-otherwise }
