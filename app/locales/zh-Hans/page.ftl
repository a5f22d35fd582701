### 浏览器中承载游戏的网页，均为纯文本。

page-loading = 加载中
page-reload = 刷新
page-no-download = 游戏加载失败。请检查网络连接，并确认浏览器是最新版本。
page-no-webgl = Wildsum 用 WebGL 绘图，但这个浏览器不支持或已将其关闭。请在浏览器设置中开启硬件加速，或换个浏览器试试。
page-no-wasm = Wildsum 需要 WebAssembly，但这个浏览器不支持或已将其关闭。
page-crashed = Wildsum 出错停止了。刷新即可回到游戏。
page-paused = 浏览器暂停了游戏画面。刷新即可继续。
page-no-language = 该语言加载失败。请检查网络连接。
