### Satu pemain di beberapa perangkat.

transfer-offer = Buat link
transfer-paste = Tempel link
transfer-paste-about = Di perangkatmu yang lain, buka profil dan tekan “Buat link”.
transfer-link = Link
transfer-open-link = Buka link
transfer-merge = Satukan
transfer-merge-earlier = Satukan progres lamamu
transfer-merged = Progresmu dari perangkat lain sudah ditambahkan ke sini.
format-altered = Isinya rusak: sudah diubah sejak diekspor.
error-too-much-progress = Tidak bisa diimpor: profil akan jadi terlalu besar untuk diekspor.

offer-title = Main di perangkat lain
offer-making = Membuat link…
offer-qr = Kode QR link ini
offer-copy = Salin link
offer-how = Pindai kode ini dengan perangkatmu yang lain, atau buka link-nya di sana. Berlaku sekali, selama { $minutes } menit.
offer-private = Yang membukanya bisa main sebagai kamu, jadi jangan dibagikan.
offer-this-device = Link ini hanya berlaku di perangkat ini.
offer-this-network = Link ini hanya berlaku di jaringan ini.
offer-taken = Link sudah dibuka. Untuk membawa progres perangkat itu ke sini juga, buat link di sana.
offer-expired = Link sudah kedaluwarsa.
offer-again = Buat link baru

arrival-title = Bawa profil
arrival-fetching = Mengambil profil…
arrival-question = Main sebagai { $other } di perangkat ini? Jawab ya hanya kalau link ini milikmu. { $name } ({ games-count }) tetap disimpan, dan kamu bisa beralih lagi dari profil.
arrival-accept = Ya, itu aku
arrival-done = Selesai
arrival-guest = Wildsum terbuka di tab atau jendela lain, dan profilnya ada di sana. Link belum terpakai: salin, lalu tekan “Tempel link” di profil di sana.
move-not-a-link = Itu bukan link ke profil.
move-cut-short = Link terpotong. Salin seluruhnya, atau pindai kodenya.
move-used = Link ini sudah dipakai, dan hanya berlaku sekali. Buat yang baru di perangkatmu yang lain.
move-expired = Link ini kedaluwarsa atau salah ketik. Buat yang baru di perangkatmu yang lain.
move-unreadable = Profil yang diterima rusak, atau dari Wildsum versi lebih baru. Buat link baru di perangkatmu yang lain.
move-old-node = Node di { $url } perlu diperbarui agar bisa memindahkan profil. Pakai ekspor dan impor file saja.
move-too-large = Profilmu terlalu besar untuk link. Pakai ekspor dan impor file saja.
