// The socket to the box, opened again whenever it is lost.

const RETRY_MS = 700;

let socket;

export function connect(onNews, onLost) {
  // Relative to the page, so that it carries the link's secret if there is one.
  socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
  socket.onmessage = ({ data }) => onNews(JSON.parse(data));
  socket.onclose = () => {
    onLost();
    setTimeout(connect, RETRY_MS, onNews, onLost);
  };
}

// Says whether it went. Nothing is kept for later: a late press would land on another screen.
export function send(message) {
  const open = socket.readyState === WebSocket.OPEN;
  if (open) socket.send(message);
  return open;
}
