### Koneksi langsung antarpemain.

direct-ask = Sambung langsung
direct-ask-hint = Lebih cepat dengan sesama pemakainya, tapi alamat IP-mu terlihat oleh semua orang di room ini, yang pernah terbuka untuk umum.
direct-setting = Sambung langsung di room privat
direct-setting-hint = Lebih cepat, dan tetap jalan kalau node mati. Orang lain di room bisa melihat alamat IP-mu.
direct-node-down = Node tak terjangkau, jadi tak ada yang bisa gabung. Semua di sini tersambung langsung dan bisa terus main.
direct-node-down-page = Node tak terjangkau, tapi semua di sini tersambung langsung dan bisa terus main. Jangan tutup halaman ini: tanpa node, tak ada yang bisa gabung atau kembali.
direct-playing-on = Node mati. Game tetap jalan.
