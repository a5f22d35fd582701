### 瀏覽器中遊戲外圍的網頁，皆為純文字。

page-loading = 載入中
page-reload = 重新載入
page-no-download = 遊戲載入失敗。請檢查網路連線，並確認瀏覽器是最新版本。
page-no-webgl = Wildsum 用 WebGL 繪圖，但這個瀏覽器不支援或已將它關閉。請在瀏覽器設定中開啟硬體加速，或換個瀏覽器試試。
page-no-wasm = Wildsum 需要 WebAssembly，但這個瀏覽器不支援或已將它關閉。
page-crashed = Wildsum 發生錯誤而停止了。重新載入就能回到遊戲。
page-paused = 瀏覽器暫停了遊戲畫面。請重新載入以繼續。
page-no-language = 這個語言載入失敗。請檢查網路連線。
