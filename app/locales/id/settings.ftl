### Layar pengaturan.

settings-title = Pengaturan

settings-language = Bahasa
settings-language-system = Sistem

settings-name = Nama
settings-your-name = Namamu
settings-suggest-name = Sarankan nama
settings-bad-name = Nama itu tak bisa dipakai: { CLAUSE($cause) }. Namamu tetap { $kept }.

settings-look = Visual
settings-theme = Tema
settings-theme-system = Sistem
settings-theme-light = Terang
settings-theme-dark = Gelap
settings-text-size = Ukuran teks
settings-percent = { $percent }%
settings-reduce-motion = Kurangi animasi
settings-reduce-motion-hint = Kartu langsung pindah, tanpa efek goyang atau jatuh
settings-read-aloud = Bacakan
settings-read-aloud-hint = Membacakan giliran, langkah, dan kontrol yang disorot

settings-sound = Suara
settings-mute = Bisukan
settings-volume = Volume
settings-volume-at = Volume { $percent }%

settings-bots = Bot
settings-pace = Lama bot berpikir dan jeda langkah otomatis
settings-pace-relaxed = Santai
settings-pace-normal = Normal
settings-pace-quick = Cepat
settings-pace-instant = Instan

settings-nodes = Node
settings-nodes-about = Node menampilkan meja, menghubungkan pemain, dan menyimpan klasemen. Tambah node publik untuk main dengan teman di jaringan lain. Yang pertama menjawab akan dipakai.
settings-node-address = Alamat node
settings-add-node = Tambah
settings-remove-node = Hapus { $node }
