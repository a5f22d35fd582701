### Siapa saja yang bisa memakai undangan.

invite-copy-for-app = Salin buat aplikasi desktop
invite-copied = Undangan disalin.
invite-for-app = Tempel ini di aplikasi desktop Wildsum: { $link }
invite-client-building = Versi browser sedang dibangun, dan pertama kali butuh beberapa menit. Setelah itu link dan kode QR untuk HP muncul di sini.
invite-client-failed = Tak ada link untuk HP, karena versi browser gagal dibangun: { $detail }
invite-client-missing =
    { $own_node ->
        [yes] Tak ada link untuk HP, karena Wildsum ini tak punya versi browser. Mulai dengan “cargo play”, atau jalankan “wildsum-cli build-client” sekali.
       *[no] Tak ada link untuk HP, karena node meja ini tak punya versi browser.
    }
invite-client-unknown = Tak ada link untuk HP selama node tidak menjawab.

internet-switch = Buka ke internet
internet-hint = Teman di tempat lain bisa masuk lewat routermu. Mereka melihat alamat IP-mu.
internet-this-device = Undangan hanya berlaku di perangkat ini.
internet-this-network = Undangan hanya berlaku di jaringan ini.
internet-asking = Menghubungi router…
internet-elsewhere = Dari luar
internet-home = Di rumah
internet-open = Routermu sudah membuka jalan, sampai room berakhir atau kamu keluar. Siapa pun yang tahu alamatmu bisa memakai aplikasi ini sebagai node, serta melihat meja publik dan klasemennya. Kalau teman tak bisa masuk, izinkan Wildsum di firewall.
internet-otherwise = Minta teman jadi host, atau tambah node publik di Pengaturan.
internet-loopback = Tidak terbuka: Wildsum dijalankan hanya untuk perangkat ini.
internet-no-router = Tidak terbuka: tak ada router yang menjawab. Mungkin UPnP-nya mati. { internet-otherwise }
internet-carrier-nat = Tidak terbuka: providermu memakai satu alamat untuk banyak pelanggan (carrier-grade NAT). { internet-otherwise }
internet-double-nat = Tidak terbuka: routermu beralamat privat { $address }, jadi ada di balik router lain (NAT ganda). { internet-otherwise }
internet-no-address = Tidak terbuka: routermu tak punya alamat publik, jadi sedang offline atau di balik router lain. { internet-otherwise }
internet-refused = Tidak terbuka: routermu menolak. Mungkin UPnP perlu diizinkan untuk perangkat ini. { internet-otherwise }
internet-silent = Tidak terbuka: jawaban routermu tak bisa dipakai. { internet-otherwise }
