/**
 * A minimal drawing room on Socket.IO. Strokes are Base64 text: a binary argument would take a second frame
 * and a second write for each reader, while a text broadcast is framed once for them all.
 */

import { Server } from "socket.io";
import { Drawing } from "./drawing.js";
import { BACKLOG, HOST, PORT, server } from "./http.js";

interface FromClient {
  s(frame: string): void;
  guess(text: string): void;
  turn(): void;
}

interface FromServer {
  s(frame: string): void;
  guess(player: string, text: string): void;
}

const rooms = new Map<string, { drawing: Drawing }>();

const io = new Server<FromClient, FromServer>(server, {
  transports: ["websocket"],
  perMessageDeflate: false,
  httpCompression: false,
  serveClient: false,
});

// Each socket would otherwise keep its first HTTP request.
io.engine.on("connection", (socket: { request: unknown }) => {
  socket.request = null;
});

io.on("connection", (socket) => {
  const name = String(socket.handshake.auth.room);
  const room = rooms.get(name) ?? { drawing: new Drawing() };
  rooms.set(name, room);
  socket.join(name);
  socket.emit("s", room.drawing.snapshot().toString("base64"));

  socket.on("s", (frame) => {
    if (room.drawing.append(Buffer.from(frame, "base64"))) socket.to(name).emit("s", frame);
  });
  socket.on("guess", (text) => io.to(name).emit("guess", socket.id, text));
  socket.on("turn", () => {
    room.drawing = room.drawing.next();
    io.to(name).emit("s", room.drawing.snapshot().toString("base64"));
  });
});

server.listen(PORT, HOST, BACKLOG);
