### Uno: kartu, opsi, jalannya game, dan aturannya.

uno-title = Uno
uno-pitch = Samakan warna atau angka, habiskan kartu duluan.

uno-colour =
    { $colour ->
        [red] merah
        [yellow] kuning
        [green] hijau
       *[blue] biru
    }
uno-colour-label =
    { $colour ->
        [red] Merah
        [yellow] Kuning
        [green] Hijau
       *[blue] Biru
    }
uno-card = { $rank } { uno-colour }
uno-skip = Skip
uno-reverse = Reverse
uno-draw-two = +2
uno-draw-four = +4
uno-wild = Wild
uno-wild-four = Wild +4
uno-unknown-card = kartu
uno-wild-as = { $card } jadi { $colour }

uno-term-stacking = tumpuk
uno-term-official = aturan resmi
uno-term-no-stacking = tanpa tumpuk
uno-term-no-challenge = tanpa tantang
uno-term-both = tumpuk dan tantang
uno-term-drawing = ambil sampai cocok
uno-term-seven-zero = 7-0
uno-term-jump-in = serobot
uno-term-multi-play = buang dobel
uno-term-match = laga sampai { $goal }
uno-preset-stacking = Tumpuk
uno-preset-stacking-hint = Balas +2 atau +4 dengan punyamu, lalu oper totalnya.
uno-preset-official = Resmi
uno-preset-official-hint = Tanpa tumpuk. +4 bisa ditantang sebagai gertakan.
uno-preset-party = Pesta
uno-preset-party-hint = Tumpuk, plus 7-0, serobot, dan buang dobel.
uno-preset-own = Kustom
uno-switch-stacking = Tumpuk hukuman
uno-switch-challenge = Tantang +4
uno-switch-challenge-hint = Yang menggertak harus ambil kartunya
uno-seven-zero = 7-0
uno-seven-zero-hint = 7 menukar kartu, 0 mengoper kartu semua pemain
uno-jump-in = Serobot
uno-jump-in-hint = Buang kembaran kartu teratas di luar giliran
uno-multi-play = Buang dobel
uno-multi-play-hint = Buang beberapa kartu berangka sama sekaligus
uno-draw-until-playable = Ambil sampai cocok
uno-draw-until-playable-hint = Tak boleh pas selama kartu masih bisa diambil
uno-length = Durasi
uno-length-one-deal = Satu ronde
uno-length-match = Laga
uno-target = Target poin

uno-prompt-colour = Pilih warna
uno-prompt-dealing = Mengocok dan membagi…
uno-prompt-checking = Memeriksa +4…
uno-prompt-first-colour = Pilih warna pertama
uno-prompt-drawing = Mengambil…
uno-prompt-faces = { $name } kena +{ $count }
uno-prompt-turn-of = Giliran { $name }
uno-prompt-play-or-pass = Buang atau pas
uno-prompt-play-or-draw = Buang atau ambil lagi
uno-prompt-draw = Giliranmu: ambil kartu
uno-prompt-must-pass = Tak cocok, jadi kamu pas
uno-prompt-stack = Tumpuk atau ambil { $count }
uno-prompt-challenge = Tantang atau ambil { $count }
uno-prompt-must-draw = Kamu ambil { $count }
uno-prompt-trade = Ketuk pemain untuk tukar kartu
uno-prompt-exchanging = Kartu sedang ditukar…
uno-prompt-jump = Kamu bisa serobot!
uno-prompt-several = Ketuk kartu untuk pilih/batal
uno-several-on-top = { $card } paling atas
uno-hint = Bocoran: { $advice }
uno-prompt-timed = { $prompt } · { $seconds } dtk
uno-prompt-call =
    { $you ->
        [yes] Cepat, teriak UNO!
       *[no] { $name } belum teriak UNO
    }
uno-bluff-warning = Kamu punya warna yang berlaku, jadi ini gertakan

uno-turned = Kartu pertama: { $card }
uno-named =
    { $voice ->
        [you] Kamu pilih { $colour }
       *[other] { $name } pilih { $colour }
        [present] { $name } pilih { $colour }
    }
uno-played =
    { $voice ->
        [you] Kamu buang { $card }
       *[other] { $name } buang { $card }
        [present] { $name } buang { $card }
    }
uno-jumped =
    { $voice ->
        [you] Kamu serobot pakai { $card }
       *[other] { $name } serobot pakai { $card }
        [present] { $name } serobot pakai { $card }
    }
uno-traded =
    { $voice ->
        [you] Kamu tukar kartu dengan { $partner }
        [partner] { $name } tukar kartu denganmu
       *[other] { $name } tukar kartu dengan { $partner }
        [present] { $name } tukar kartu dengan { $partner }
    }
uno-hands-passed =
    { $present ->
        [yes] Semua kartu dioper satu kursi
       *[no] Semua kartu dioper
    }
uno-drew =
    { $voice ->
        [you] Kamu ambil { game-cards }
       *[other] { $name } ambil { game-cards }
    }
uno-drew-and-passed =
    { $voice ->
        [you] Kamu ambil kartu lalu pas
       *[other] { $name } ambil kartu lalu pas
    }
uno-passed =
    { $voice ->
        [you] Kamu pas
       *[other] { $name } pas
        [present] { $name } pas
    }
uno-missed =
    { $voice ->
        [you] Giliranmu terlewat
       *[other] Giliran { $name } terlewat
        [present] { $name } AFK, gilirannya terlewat
    }
uno-skipped =
    { $voice ->
        [you] Kamu kena skip
       *[other] { $name } kena skip
        [present] { $name } kena skip
    }
uno-called =
    { $voice ->
       *[other] UNO!
        [present] { $name } teriak UNO!
    }
uno-caught =
    { $voice ->
        [you] Kamu tangkap yang lupa UNO
        [shared] { game-you-and } tangkap yang lupa UNO
       *[other] { $names } tangkap yang lupa UNO
        [present] { $caught } ditangkap { $names }
    }
uno-bluffed =
    { $voice ->
        [you] Kamu gertak
       *[other] { $name } menggertak
        [present] { $challenger } menantang +4, ternyata gertakan
    }
uno-was-honest =
    { $voice ->
       *[other] +4 itu jujur
        [present] { $challenger } menantang +4, ternyata jujur
    }
uno-reshuffled =
    { $present ->
        [yes] Kartu buangan dikocok jadi dek baru
       *[no] Buangan dikocok
    }
uno-scored =
    { $voice ->
        [you] Kamu dapat { $points }
        [shared] { game-you-and } dapat { $points }
       *[other] { $names } dapat { $points }
        [present] { $names } menang ronde dan dapat { $points } poin
    }
uno-won-the-deal =
    { $voice ->
        [you] Kamu menang ronde
        [shared] { game-you-and } menang ronde
       *[other] { $names } menang ronde
    }

uno-plays-and-calls = { $name } buang { $card } dan teriak UNO
uno-plays-and-trades = { $name } buang { $card } dan tukar dengan { $partner }
uno-draws = { $name } ambil
uno-draws-count = { $name } ambil { $count }
uno-challenges = { $name } menantang +4
uno-calls = { $name } teriak UNO
uno-catches = { $name } tangkap yang lupa UNO
uno-stacked = Hukuman jadi { game-cards }
uno-reversed = Arah berbalik

uno-advise-play = buang { $card }
uno-advise-trade = buang { $card } dan tukar dengan { $partner }
uno-advise-draw = ambil
uno-advise-pass = pas
uno-advise-challenge = tantang +4
uno-advise-colour = pilih { $colour }
uno-advise-call = teriak UNO
uno-advise-catch = tangkap yang lupa UNO

uno-button-call = UNO
uno-button-called = UNO, bersama kartu berikutnya
uno-button-challenge = Tantang
uno-button-pass = Pas
uno-button-catch = Tangkap!
uno-button-draw = Ambil
uno-button-draw-count = Ambil { $count }
uno-button-several = Dobel
uno-button-play-count = Buang { $count }
uno-trade-with = Tukar dengan { $name }, { game-cards }
uno-bubble-jump = Serobot!
uno-bubble-trade = Tukar!
uno-shout = UNO!
uno-bubble-skipped = Kena skip
uno-bubble-pass = Pas
uno-bubble-challenge = Tantang!
uno-bubble-caught = Ketahuan! +{ $count }
uno-bubble-bluff = Gertak! +{ $count }
uno-seat-awaited = tak menjawab
uno-seat-away = AFK · { $count }
uno-seat-left = keluar · { game-cards }
uno-seat-score = { $points } poin
uno-seat-points = { $holding } · { $score }
uno-deal-number = ronde { $deal }
uno-points-of-goal = { $score } dari { $goal } poin
uno-cards-left = sisa { game-cards }

uno-pile = Dek, { game-cards }
uno-top-card = Kartu atas: { $card }
uno-pending = Hukuman { game-cards } menunggu
uno-colour-in-play = Warna saat ini: { uno-colour }
uno-direction =
    { $clockwise ->
        [yes] Searah jarum jam
       *[no] Berlawanan arah jarum jam
    }
uno-picked-card = { $card }, dipilih
uno-held-card =
    { $playable ->
        [yes] { $card }, cocok
       *[no] { $card }
    }

uno-error-no-match =
    { $wild ->
        [yes] { $card } tidak cocok: buang kartu { uno-colour } atau Wild.
       *[no] { $card } tidak cocok: buang kartu { uno-colour }, { $rank } apa saja, atau Wild.
    }
uno-error-seat-count = Uno untuk 2 sampai 10 pemain, bukan { $count }.
uno-error-challenge-with-stacking = Tantang +4 tak bisa dipakai bersama aturan tumpuk.
uno-error-no-seat = Kamu tak punya kursi di game ini.
uno-error-dealing = Tunggu kartu dibagi.
uno-error-deal-over = Ronde sudah selesai.
uno-error-window-open = Sebentar: masih ada waktu untuk UNO atau Tangkap.
uno-error-name-colour-first = Pilih dulu warna untuk Wild pembuka.
uno-error-not-held = Kamu tak punya kartu itu.
uno-error-only-drawn-card = Setelah mengambil, hanya kartu itu yang boleh dibuang.
uno-error-no-stacking = Kamu harus ambil { $count }: aturan ini tanpa tumpuk.
uno-error-stack-on-two = Tumpuk +2 atau +4, atau ambil { $count }.
uno-error-stack-on-four = +4 hanya bisa dibalas +4: tumpuk, atau ambil { $count }.
uno-error-colour-missing = Pilih warna untuk Wild.
uno-error-colour-unwanted = Warna hanya dipilih untuk Wild.
uno-error-already-drew = Kamu sudah mengambil: buang kartu itu atau pas.
uno-error-nothing-to-draw = Dek sudah habis: buang kartu atau pas.
uno-error-draw-before-passing = Ambil kartu dulu sebelum pas.
uno-error-penalty-pending = Kena hukuman tak bisa pas: ambil { $count }.
uno-error-keep-drawing = Ambil terus sampai kamu buang kartu.
uno-error-challenge-off = Aturan ini tanpa tantang +4.
uno-error-nothing-to-challenge = Tak ada +4 untuk ditantang.
uno-error-nothing-to-call = Teriak UNO saat kartumu akan sisa satu.
uno-error-nobody-to-catch = Tak ada yang bisa ditangkap.
uno-error-repeated = Kamu sudah melakukannya.
uno-error-trade-missing = Pilih pemain untuk tukar kartu.
uno-error-trade-unwanted = Tukar kartu hanya di aturan 7-0, dengan 7 yang bukan kartu terakhirmu.
uno-error-trade-with-self = Tak bisa tukar kartu dengan diri sendiri.
uno-error-no-such-seat = Kursi itu tak ada di meja ini.
uno-error-one-at-a-time = Di aturan ini, buang kartu satu-satu.
uno-error-mixed-numbers = Kartu yang dibuang bersamaan harus berangka sama.
uno-error-no-twin = Belum giliranmu, dan hanya sesama { $card } yang bisa menyerobot.
uno-error-jump-too-late = Belum giliranmu, dan sudah telat menyerobot.
uno-error-nothing-to-jump-on = Belum giliranmu, dan kartu pertama, Wild, atau hukuman tak bisa diserobot.
uno-error-jump-with-one = Serobot pakai satu kartu.

uno-rule-aim = Habiskan kartumu duluan
uno-rule-aim-text = Saat giliranmu, buang kartu yang warna, angka, atau simbolnya sama dengan kartu teratas. Atau ambil satu kartu, lalu buang kartu itu atau pas. Ketuk kartu untuk membuangnya, atau seret dari tanganmu. Tiap warna punya bentuk sendiri.
uno-rule-call = Teriak UNO
uno-rule-call-text = Tekan UNO saat kartumu tinggal dua, sebelum membuang. Kalau lupa, game menunggu sampai tiga detik dan kamu masih bisa menekannya, tapi setelah detik pertama orang lain bisa menangkapmu. Bot menunggu 2,5 detik.
uno-rule-catch = Tangkap!
uno-rule-catch-text = Kalau ada yang kartunya sisa satu dan belum teriak UNO, Tangkap! menyala setelah sedetik. Tekan sebelum dia teriak, dan dia ambil dua.
uno-rule-timer = Waktu giliran
uno-rule-timer-text = Kalau meja memakainya, lingkaran di sekeliling pemain yang dapat giliran menyusut. Saat habis, game mengambil kartu dan pas untukmu. Setelah dua kali berturut-turut, game langsung jalan sampai kamu kembali.
uno-rule-drawing = Ambil sampai cocok
uno-rule-drawing-text = Dengan opsi ini kamu tak bisa pas: buang kartu yang baru diambil, atau ambil lagi.
uno-rule-stacking = Tumpuk
uno-rule-stacking-text = Balas +2 dengan +2 apa saja atau +4, dan +4 dengan +4. Pemain pertama yang tak membalas mengambil totalnya.
uno-rule-challenge = Tantang +4
uno-rule-challenge-text = Yang kena +4 boleh menantang. Kalau pembuangnya punya kartu dengan warna yang berlaku, dia yang ambil seluruh hukuman. Kalau tidak, penantang mengambilnya plus dua lagi.
uno-rule-seven-zero = Dengan 7, ketuk pemain dan tukar seluruh kartumu. Dengan 0, kartu semua pemain dioper satu kursi searah giliran. Tak perlu teriak UNO setelah keduanya, dan kalau itu kartu terakhirmu, kamu menang.
uno-rule-jump-in = Kalau kamu punya kartu yang persis sama dengan yang baru dibuang, kartu itu menyala. Ketuk sebelum pemain berikutnya jalan, dan giliran lanjut darimu. Kecuali kartu pertama, Wild, atau hukuman.
uno-rule-multi-play = Tekan Dobel untuk membuang beberapa kartu berangka sama. Salah satunya harus cocok, dan yang terakhir kamu pilih jadi paling atas. Tak bisa setelah mengambil.
uno-rule-points = Poin
uno-rule-points-text = Pemenang dapat poin dari sisa kartu lawan: angka sesuai nilainya, Skip, Reverse, dan +2 bernilai 20, Wild 50. Laga berlangsung sampai { $goal }.
uno-rule-keys = Keyboard
uno-rule-keys-text = Panah kiri dan kanan memilih kartu, Enter membuangnya. D ambil, P pas, U teriak UNO, C tangkap atau tantang, J serobot, S buang dobel, H bocoran saat lawan bot, dan R, Y, G, B memilih merah, kuning, hijau, biru. T membuka chat.
uno-rule-skip = Pemain berikutnya kehilangan giliran.
uno-rule-reverse = Arah giliran berbalik. Kalau main berdua, sama dengan Skip.
uno-rule-draw-two = Pemain berikutnya ambil dua dan kehilangan giliran.
uno-rule-wild = Cocok dengan apa saja, dan kamu pilih warna.
uno-rule-draw-four = Wild yang juga membuat pemain berikutnya ambil empat dan kehilangan giliran.
