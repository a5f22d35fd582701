### Room selama main bareng: siapa saja di dalamnya, dan cara mereka saling menyapa.

looks-title = Nama dan avatar
looks-face = Wajah
looks-colours = Warna
looks-done = Selesai
looks-initial = Inisial
looks-cat = Kucing
looks-dog = Anjing
looks-fox = Rubah
looks-bear = Beruang
looks-rabbit = Kelinci
looks-owl = Burung hantu
looks-frog = Katak
looks-pig = Babi
looks-mouse = Tikus
looks-chick = Ayam
looks-fish = Ikan
looks-ghost = Hantu
looks-colour =
    { $colour ->
        [0] Ungu
        [1] Pink
        [2] Toska
        [3] Bata
        [4] Nila
        [5] Zaitun
        [6] Anggur
       *[7] Abu-abu
    }

room-missed = Game itu selesai saat kamu AFK.
room-new-host =
    { $you ->
        [yes] Sekarang kamu jadi host.
       *[no] { $name } sekarang jadi host.
    }

game-pause = Jeda
game-resume = Lanjutkan game
game-react = Reaksi
result-change = Ganti game
result-lobby = Lobi

evening-title = Klasemen setelah { $games } game
evening-games = Main
evening-wins = Menang
evening-points = Poin
evening-line = { $rank }. { $name }: main { $games }, menang { $wins }, poin { $points }

place-next-game = Kamu ikut game berikutnya
place-queued = Kamu nomor { $place } di antrean kursi
place-sitting-out = Kamu istirahat di game ini
wish-play = Ambil kursi
wish-sit-out = Istirahat dulu
wish-watch = Nonton saja
onlookers-queue = Antre kursi: { $count }
onlookers-place = Nomor { $place }
onlookers-watching = Penonton: { $count }
onlookers-removed = Di-kick
onlookers-readmit = Izinkan masuk
onlookers-readmit-name = Izinkan { $name } masuk

hosting-manage = Kelola { $name }
hosting-hand-over = Jadikan host
hosting-mute = Bisukan untuk semua
hosting-unmute = Izinkan bicara
hosting-remove-from-room = Keluarkan dari room
hosting-remove-question = Keluarkan { $name }?
hosting-remove = Keluarkan
hosting-remove-price =
    { $undoable ->
        [yes] Dia tak bisa main, menonton, atau chat di sini sampai kamu izinkan lagi lewat daftar pemain.
       *[no] Dia tak bisa kembali ke room ini.
    }
hosting-playing = Pemain bisa dikeluarkan setelah game selesai.

reaction-clap = Mantap
reaction-laugh = Wkwkwk
reaction-wow = Wah
reaction-ouch = Aduh
reaction-think = Hmm
reaction-love = Suka
