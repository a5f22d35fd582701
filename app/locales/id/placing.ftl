### Apakah hasil masuk klasemen, dan kenapa game tak punya replay.

placing-placed = Hasil ini masuk klasemen.
placing-waiting = Hasil ini disimpan di perangkat yang memainkannya, dan masuk klasemen begitu node terjangkau.
placing-refused = Hasil ini tidak masuk klasemen: node menolaknya.
placing-unheard = Perangkat ini belum tahu apakah hasilnya masuk klasemen.
placing-unranked = Sesi ini non-ranked, jadi tidak masuk klasemen.
placing-guest = Hasil tamu tidak masuk klasemen.
run-queued =
    Sesi ini disimpan, dan masuk klasemen begitu node terjangkau. { $timed ->
        [yes] Waktunya dicatat node, jadi harus segera sampai.
       *[no] Bisa menunggu sehari, dan boleh kamu tinggal.
    }
daily-handing-in = Mengecek klasemen…
daily-no-node = Jawabanmu disimpan, dan masuk klasemen kalau kamu main di node hari ini.
daily-absent = Jawabanmu tak ada di klasemen node ini.
daily-unknown = Jawabanmu tak bisa dicek di klasemen: { CLAUSE($cause) }.

history-placed = Masuk klasemen
history-waiting = Menunggu
history-refused = Tak masuk klasemen
history-unheard = Belum pasti
history-unranked = Non-ranked
history-no-replay = Tanpa replay
history-replays-stay = Replay tersimpan di perangkat tempat game dimainkan. Hanya game rating yang bisa ditonton dari perangkat mana pun.
no-replay-solo = Game solo tidak punya replay.
no-replay-left = Tak ada replay, karena kamu keluar sebelum selesai.
no-replay-elsewhere = Game ini dimainkan di perangkat lain, dan replay-nya ada di sana.
no-replay-old = Replay-nya sudah tak ada. Perangkat ini menyimpan { $count } terbaru.
no-replay-elsewhere-or-old = Replay-nya ada di perangkat tempat main, kecuali di sana ada { $count } yang lebih baru.
