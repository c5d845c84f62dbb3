// Gives the camera a moment to look at its watch.
setInterval(() => console.debug("heartbeat"), 1000);
