import "./confetti.css";

const COLORS = ["#ff7a59", "#ffc83d", "#3ec9b0", "#6fb1ff", "#ff8fc7", "#b99cff"];
const PIECES = Array.from({ length: 60 }, (_, index) => ({
  left: `${Math.random() * 100}%`,
  background: COLORS[index % COLORS.length],
  animationDelay: `${0.6 + Math.random() * 1.2}s`,
  animationDuration: `${2 + Math.random() * 1.5}s`,
  "--drift": `${Math.random() * 30 - 15}vw`,
}));

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
