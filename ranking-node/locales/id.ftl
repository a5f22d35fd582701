### Halaman publik node.

game-name =
    { $id ->
        [uno] Uno
       *[other] { $id }
    }
mode-classic = Klasik
mode-level = Level
mode-challenge = Tantangan
difficulty-easy = Mudah
difficulty-normal = Normal
difficulty-hard = Sulit

list-more = { $most }, { $next }
list-end = { $most } dan { $last }
date-day = { $day }/{ $month }/{ $year }
date-month = { $month }/{ $year }
date-week = Pekan { $day }

tab-daily = Harian
tab-games = Game
play = Main
nav-boards = Klasemen
nav-pages = Halaman
previous = ← Sebelumnya
next = Lanjut →
contact = Kontak:
times-in-utc = Waktu dalam UTC.
this-node = Node ini
operator = Operator
not-found = Tidak ada
not-found-text = Halaman, pemain, atau game itu tidak ada di node ini.
cannot-show = Halaman ini tak bisa tampil
partial = Klasemen ini belum lengkap.
partial-text = { $count } hasil tak dimuat, karena baru bisa diperiksa setelah node ini diperbarui.

rank = Posisi
player = Pemain
players = Pemain
rating = Rating
provisional = Sementara
points = Poin
wins = Menang
games = Main
game = Game
score = Skor
time = Waktu
stage = Tahap
streak = Streak
date = Tanggal
day = Hari
when = Kapan
winner = Pemenang
against = Lawan
result = Hasil
board = Klasemen
best = Terbaik

board-title = Klasemen { $game }
board-about = Rating mengukur keahlian, dan poin menghargai yang rajin main. Tanda tanya berarti sementara.
board-about-period = Semua mulai dari nol, dan diurutkan menurut poin yang diraih di periode ini.
board-by-rating = Urut rating
board-by-points = Urut poin
board-solo = { $mode } solo
board-about-classic = Skor tertinggi tiap pemain dalam satu dek.
board-about-level = Waktu tercepat tiap pemain untuk 10 soal, termasuk penalti.
board-about-challenge = Tahap terjauh yang dicapai tiap pemain sebelum waktu habis.
board-daily = Harian { $day }
board-about-daily = Satu soal untuk semua, diurutkan menurut skor lalu streak. Kecepatan tak berpengaruh.
board-dated = { $dates }.
board-week = Minggu
board-month = Bulan
board-all-time = Semua
board-periods = Periode
board-related = Klasemen terkait
board-past-winners = Juara terdahulu
board-no-winners = Belum ada.
board-earlier-winners = Juara sebelumnya
board-empty = Klasemen ini masih kosong.
board-be-first = Ayo duluan.

games-latest = Game terbaru
games-about = Game rating di node ini dan liganya, pemenang ditulis dulu.
games-none = Belum ada game rating.
game-won = Menang
game-left = Keluar
game-lost = Kalah
game-not-counted = tak dihitung
game-title = Game { $game }
game-won-by = { $names } menang { $game }
game-players = { $count } pemain
game-limit = Game yang dihitung antara dua pemain yang sama dibatasi per hari.
game-replay = Tonton replay
game-download = Unduh rekaman
game-check = Periksa sendiri
game-check-text = Tiap langkah ditandatangani, dan perintah ini memeriksa seluruh rekaman tanpa jaringan:
game-witness = Saksi

player-key = Kunci:
player-rated = Rating { $game }
player-figures = Rating mengukur keahlian, mulai dari 1000. Tanda tanya berarti game-nya masih sedikit. Posisi adalah urutan menurut rating. Poin menghargai yang rajin main: tambah 25 kalau menang, kurang 10 kalau kalah. Menang dan Main hanya menghitung game rating.
player-bests = Rekor solo
player-bests-about = Sesi terbaiknya di tiap klasemen, dan posisinya di antara semua.
player-board = { $mode }, { CLAUSE($difficulty) }
player-best-points = { $score } poin
player-best-time = { $score } mnt
player-best-stage = tahap { $score }
player-dailies = Harian
player-dailies-about = { $count } terjawab. Skor adalah nilai jawabannya, dan streak adalah berapa hari beruntun dia berhasil sampai saat itu.
player-games = Game rating
player-range = min. { $low }, maks. { $high }
player-chart = Riwayat rating: { player-range }
