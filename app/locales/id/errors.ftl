### Penjelasan masalah, dalam kalimat lengkap.

error-unforeseen = Terjadi kesalahan: { $detail }.

text-empty = Isinya kosong.
text-too-long = Isinya lebih dari { $most } karakter.
text-control = Ada karakter kontrol di dalamnya.

terms-version = Game ini memakai aturan versi { $version }, yang tidak dikenal program ini.
terms-not-in-version = Aturan versi { $version } tidak punya opsi ini.
terms-turn-timer = Waktu giliran harus { $least } sampai { $most } detik.
terms-grace = Masa tunggu harus 1 sampai 300 detik.
terms-no-person = Meja butuh minimal satu orang.
terms-same-key = Satu kunci tak bisa mengisi dua kursi semeja.
terms-rated-seats = Game rating butuh minimal dua orang, tanpa bot.
terms-rated-timer = Game rating butuh waktu giliran.
terms-rated-options = Laga beberapa ronde dan aturan rumahan tidak bisa dihitung rating.
terms-unsigned = Ada pemain di meja yang tidak menandatangani game.

record-not-a-record = Ini bukan rekaman game Wildsum.
record-offline = Ini rekaman game offline, tanpa tanda tangan siapa pun.
record-version = Format rekaman ini versi { $version }, yang tidak dikenal program ini.
record-too-large = Rekaman lebih besar dari { $mebibytes } MiB.
record-damaged = Rekaman terpotong atau rusak.
record-genesis = Entri awal rekaman ditolak: { CLAUSE($cause) }.
record-entry = Entri { $height } dalam rekaman ditolak: { CLAUSE($cause) }.
record-signature = Tanda tangan terakhir kursi { $seat } tak cocok dengan rekaman.
record-proof = Ada bukti tidak sah dalam rekaman.
record-unfinished = Rekaman berhenti sebelum game selesai.

entry-other-head = Entri induknya berbeda.
entry-not-owed = Asalnya dari kursi yang tak dimintai pesan.
entry-forged = Tanda tangannya tidak cocok.
entry-too-large = Terlalu besar.
entry-incomplete = Putaran ini kurang pesan satu kursi.
entry-wrong-kind = Bukan yang diminta putaran ini.
entry-not-held = Kartu yang dibuka bukan milik kursi itu.
entry-wrong-nonce = Nonce-nya bukan yang dijanjikan.
entry-wrong-key = Kunci yang dibuka salah.
entry-bad-stops = Titik henti pemain tersisa tak sepakat soal ini.
entry-bad-evidence = Buktinya tidak sah.
proof-wrong-length = Panjang bukti salah.
proof-not-a-point = Bukti memuat byte yang bukan titik kurva.
proof-zero-key = Kunci atau penyamarnya nol.
proof-false = Ada bukti yang tidak sah.
proof-holds-one = Pemain memegang kartu yang disangkalnya.
proof-cards-lost = Kartu-kartunya tidak genap satu dek.

closed-left = Kamu keluar dari meja.
closed-full = Room sudah penuh.
closed-started = Game sudah dimulai, tapi kamu bisa menonton.
closed-needs-password = Room ini butuh sandi.
closed-wrong-password = Sandi room salah.
closed-wrong-version = Room memakai protokol versi { $version }: aplikasi ini perlu diperbarui.
unknown-game = Aplikasi ini perlu diperbarui: game “{ $game }” belum dikenal.
unknown-rule = Aplikasi ini perlu diperbarui: aturan “{ $rule }” belum dikenal.
closed-kicked = Host mengeluarkanmu dari room.
closed-no-answer = Tak ada yang menjawab di room.
closed-idle = Room ditutup karena lama tak dipakai.
closed-deserted = Semua sudah keluar dari room.
closed-other-witness = Rating di meja ini dihitung oleh node yang berbeda dari undangannya, dan hasilmu tidak bisa dihitung di sana.
closed-missed = Game selesai saat kamu AFK, dan semua sudah keluar.

refused-not-now = Itu belum bisa sekarang.
refused-not-host = Hanya host yang bisa.
refused-full = Semua kursi terisi.
refused-too-few-seats = { $count } kursi sudah terisi.
refused-alone = Meja butuh pemain kedua.
refused-not-ready = { $name } belum siap.
refused-watching = Kamu sedang menonton game ini.
refused-paused = Meja belum siap menerima langkah.
refused-too-early = Sebentar: dia masih boleh teriak UNO.
refused-too-late = Sudah terlambat.
refused-too-fast = Pesanmu terlalu cepat: tunggu sebentar.
refused-muted = Host membisukanmu.
refused-node-down = Node tak terjangkau, jadi game belum bisa dimulai.
refused-damaged = Game yang tersimpan rusak.
refused-version = Format game tersimpan ini versi { $version }, yang tidak dikenal program ini.
refused-other-identity = Game tersimpan ini milik identitas lain.

address-scheme = Alamat node diawali http:// atau https://.
address-shape = Contoh alamat node: https://play.example.org atau http://192.168.1.5:2424.
address-port = Port di alamat node berupa angka 1 sampai 65535.
bad-invite-unknown = Undangan berupa link, atau kode room enam huruf dan angka seperti K7M2QX.
bad-invite-no-room = Link itu tidak menyebut room: undangan diakhiri kode, seperti /#K7M2QX.
bad-invite-node = Undangan itu rusak: { CLAUSE($cause) }.

net-timeout = Node di { $url } tak terjangkau: terlalu lama menjawab.
net-unknown-name = Node di { $url } tak terjangkau: namanya tidak ditemukan.
net-not-listening = Node di { $url } tak terjangkau: tak ada layanan di sana.
net-down-or-offline = Node di { $url } tak terjangkau: node mati, atau perangkat ini offline.
net-redirects = Node di { $url } tak terjangkau: alamatnya dialihkan, jadi cek http:// atau https://.
net-server-error = Node di { $url } tak terjangkau: menurut servernya, node sedang mati.
net-unreachable = Node di { $url } tak terjangkau: { $detail }.
net-not-a-node = { $url } menjawab, tapi bukan node Wildsum.
net-app-is-older = Node memakai protokol versi { $theirs }, aplikasi ini versi { $ours }: aplikasi ini perlu diperbarui.
net-node-is-older = Node memakai protokol versi { $theirs }, aplikasi ini versi { $ours }: node perlu diperbarui.
net-node-full = Node di { $url } penuh; coba lagi nanti, atau pakai node lain.
net-no-socket = Node di { $url } menjawab, tapi koneksi game gagal; mungkin ada proxy yang memblokir WebSocket.
net-loopback-only = { $url } bukan di perangkat ini, dan --listen loopback menahan semua lalu lintas di sini.
net-lost = Koneksi ke node terputus.
net-not-connected = Tidak tersambung ke node.
net-no-such-room = Room { $code } tidak ada: sudah ditutup, atau kodenya salah ketik.
net-not-nearby = Tak ada orang di jaringan ini di room { $code }: pakai link undangan lengkap, atau sebut node-nya.
net-listen = Gagal buka port di { $ip }: { $detail }.
net-unreadable = Jawaban { $url } tidak seperti node klasemen (status HTTP { $status }).

node-too-many-rooms = Node tak bisa menampung room lagi; coba lagi nanti, atau pakai node lain.
node-crowded = Room tak bisa menampung penonton lagi.
node-not-your-room = Hanya pemain di room yang boleh mengubah infonya.
node-too-fast = Node menerima terlalu banyak permintaan dari sini; coba sebentar lagi.
node-unexpected = Node tidak melayani permintaan itu.
node-closed-room = Operator node telah menutup room { $code }.
node-banned-you = Operator node memblokirmu, jadi kamu tak bisa main atau menonton di sini.
node-banned-you-for = Operator node memblokirmu, jadi kamu tak bisa main atau menonton di sini. Alasannya: “{ $reason }”
node-ask-operator =
    { $verdict }
    Kontak: { $contact }
node-no-periods = Node ini perlu diperbarui agar punya klasemen mingguan dan bulanan.
node-no-reports = Node ini tak menerima laporan: berjalan di aplikasi pemain, atau perlu diperbarui.
node-bad-request = Node tak bisa membaca permintaan ({ $detail }).
node-bad-signature = Node tidak menerima tanda tangannya.
node-not-found = Itu tidak ada di node ({ $detail }).
node-too-large = Itu terlalu besar untuk node.
node-banned = Node memblokir salah satu pemain ({ $detail }).
node-invalid-record = Node menolak rekamannya ({ $detail }).
node-not-ratable = Node tak memberi game ini rating ({ $detail }).
node-bad-ticket = Node menolak tiket sesi ini ({ $detail }).
node-invalid-run = Node menolak sesi ini ({ $detail }).
node-wrong-answer = Menurut node, jawabannya salah ({ $detail }).
node-wrong-date = Klasemen hari itu tidak dibuka.
node-already-answered = Kamu sudah menjawab soal Harian ini.
node-rate-limited = Node menerima terlalu banyak permintaan dari sini; coba semenit lagi.
node-unavailable = Node belum bisa melakukannya ({ $detail }).
node-other = Node menolaknya ({ $detail }).

store-full = Ruang penyimpanan sudah habis.
store-blocked = Browser ini melarang halaman menyimpan apa pun.
store-taken-over = Profil kini terbuka di tab lain.
store-no-folder = Akun ini tak punya folder data: pakai --profile.
store-system = { $detail }.
format-not-ours =
    { $kind ->
        [export] Ini bukan file ekspor Wildsum.
        [identity] Ini bukan file identitas Wildsum.
       *[profile] Ini bukan file profil Wildsum.
    }
format-cut-off = Isinya kosong/terpotong.
format-newer = Asalnya dari Wildsum versi lebih baru (format { $version }).
format-unknown = Asalnya dari Wildsum versi lebih baru (menyebut “{ $name }”).
format-wrong-secret = Isinya rusak: rahasianya tak cocok dengan kuncinya.
format-damaged = Isinya rusak: { $detail }.
notice-guest = Profilmu terbuka di tempat lain, jadi di sini kamu main sebagai tamu. Progres tamu tidak disimpan.
notice-set-aside =
    { $what ->
        [identity] Identitasmu tak terbaca ({ CLAUSE($cause) }), jadi kamu dapat yang baru. Yang lama disimpan sebagai { $kept_at }.
       *[profile] Profilmu tak terbaca ({ CLAUSE($cause) }), jadi kamu dapat yang baru. Yang lama disimpan sebagai { $kept_at }.
    }
notice-newer-profile = Profilmu disimpan oleh Wildsum versi lebih baru. Profil dibiarkan, dan tak ada yang disimpan sampai kamu memperbarui: { CLAUSE($cause) }.
notice-newer-file =
    { $what ->
        [table] Ada meja simpanan Wildsum versi lebih baru (format { $version }). Meja itu dibiarkan sampai kamu memperbarui.
        [run] Ada sesi solo simpanan Wildsum versi lebih baru (format { $version }). Sesi itu dibiarkan, dan sesi lain tak disimpan sampai kamu memperbarui.
       *[result] Ada hasil simpanan Wildsum versi lebih baru (format { $version }). Hasil itu dibiarkan, dan dikirim setelah kamu memperbarui.
    }
notice-not-saving = Progresmu tidak tersimpan: { CLAUSE($cause) }.

error-import = Tidak bisa diimpor: { CLAUSE($cause) }.
error-replay = Tidak bisa diputar ulang: { CLAUSE($cause) }.
error-other-game = Tidak bisa diputar ulang: ini rekaman game lain.
error-bad-node = “{ $text }” bukan alamat node: { CLAUSE($cause) }.
error-guest = Profil terbuka di tempat lain: tutup dulu jendela itu.
error-at-table = Keluar dulu dari meja.
error-store = Gagal menyimpan: { CLAUSE($cause) }.
error-no-node = Node belum diatur, dan kamu belum pernah main di node.
error-nodes-down =
    { $count ->
        [1] Node-mu tidak menjawab.
       *[other] Ke-{ $count } node-mu tidak menjawab.
    }
error-timed-out = Node terlalu lama menjawab.
error-no-witness = Node di { $url } tidak menghitung rating.
error-old-node = Node di { $url } perlu diperbarui agar bisa menghitung rating game ini. Meja kasual tetap bisa.
error-built-in-node = Node bawaan gagal dijalankan: { $detail }.
error-queued = Sudah disimpan dan akan dikirim nanti, karena { CLAUSE($cause) }.
error-ended = Game itu sudah selesai, dan room-nya kosong.
error-ended-won = Game itu sudah selesai, dan room-nya kosong. { $names } menang.
error-interrupted = Permintaan terputus.
error-already-solved = Kamu sudah memecahkan soal Harian { $date }, dan jawaban benar pertama yang dihitung.
