title: Three obstacles at once
app: mail
obstacles: [popup, collapsed, offscreen]
