### Beranda, dan jalan dari sana ke meja.

home-join = Gabung
home-invite = Link atau kode
home-host = Buat meja
home-host-hint = Ajak lewat link
home-rooms = Meja publik
home-rooms-hint = Gabung/tonton
home-friends = Main bareng teman
home-settings = Pengaturan
home-boards = Klasemen
home-profile = Profil
home-title = Wildsum
home-play-now = Ayo main
home-options = Opsi
home-quick-play = Main cepat
home-banner = { $name }. { $pitch }
home-options-of = Opsi { $game }
home-quick-play-of = Main cepat { $game }

draft-level-easy = Mudah
draft-level-normal = Normal
draft-level-hard = Sulit
draft-seats = Kursi
draft-bots = Bot
draft-turn = Waktu giliran
draft-rated = Rating
draft-rated-hint = Masuk klasemen. Tanpa bot, dan keluar berarti kalah.
draft-public = Publik
draft-public-hint = Siapa pun bisa melihatnya di Meja publik
draft-grace = Berapa lama menunggu pemain yang koneksinya putus
draft-keep = Berapa lama kursi pemain yang AFK disimpan
draft-table = Meja
draft-opponents = Lawan
draft-password = Sandi
draft-password-hint = Sandi, kalau mau
draft-rules = Aturan
draft-play-bots = Main lawan bot
draft-start = Mulai game
draft-host = Buat meja
draft-open = Buka meja
draft-no-timer = Bebas
draft-seconds = { $seconds } dtk
draft-minutes = { $minutes } mnt
draft-against-bots = { $count } bot { CLAUSE($level) } · { $rules }

rooms-title = Meja publik
rooms-looking = Mencari meja…
rooms-nearby-only = Hanya meja di jaringanmu yang tampil. Tambah node di Pengaturan untuk melihat lainnya.
rooms-none = Belum ada meja
rooms-none-hint = Meja publik muncul di sini begitu dibuka.
rooms-host = Buat meja
rooms-join = Gabung
rooms-join-next = Ikut antre
rooms-watch = Tonton
rooms-playing = Lagi main
rooms-rated = Rating
rooms-password = Sandi
rooms-nearby = Di jaringanmu
rooms-newer = { $game } · butuh Wildsum versi lebih baru
rooms-quick = { $game } cepat
rooms-seats = { $taken } dari { $count } kursi
rooms-enter =
    { $join ->
        [yes] Gabung ke meja { $host }
       *[no] Tonton meja { $host }
    }

recent-title = Room terakhir
recent-with =
    { $others ->
        [0] { $name }
       *[other] { $name } +{ $others }
    }
recent-detail = { $game } · { $when }
recent-forget = Lupakan room { $code }
